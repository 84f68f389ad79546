// Every sound is a few notes that Web Audio makes, so there is no file to fetch.

/**
 * Times are in seconds and pitches in hertz. A note may glide `to` another pitch.
 * @typedef {{ at: number, lasts: number, pitch: number, to?: number, gain: number, wave?: OscillatorType }} Note
 */

const [G4, C5, E5, G5, C6] = [392, 523.25, 659.25, 783.99, 1046.5];
const ATTACK = 0.004;
const SILENCE = 0.001;
const BUZZ_MS = 20;

/** @type {(at: number, pitch: number, gain: number) => Note} */
const knock = (at, pitch, gain) => ({ at, lasts: 0.07, pitch, to: pitch * 0.6, gain, wave: "triangle" });
/** @type {(at: number) => Note[]} */
const thump = (at) => [{ at, lasts: 0.16, pitch: 190, to: 60, gain: 0.35 }, knock(at, 420, 0.15)];
/** @type {(at: number, pitch: number, lasts: number) => Note[]} */
const horn = (at, pitch, lasts) => [
  { at, lasts, pitch, gain: 0.1, wave: "triangle" },
  { at, lasts, pitch: pitch / 2, gain: 0.035, wave: "sawtooth" },
];

/** @type {Record<string, Note[]>} */
export const SOUNDS = {
  // It bounces lower and sooner each time.
  ball: [knock(0, 620, 0.25), knock(0.13, 740, 0.18), knock(0.21, 820, 0.12), knock(0.26, 880, 0.07)],
  // A rattle in the bag, and wood on the table.
  token: [knock(0, 1250, 0.08), knock(0.04, 980, 0.1), knock(0.09, 1400, 0.07), knock(0.2, 560, 0.28)],
  mark: thump(0),
  lateMark: thump(0.32),
  wrong: [0, 0.14].map((at) => ({ at, lasts: 0.14, pitch: 150, to: 120, gain: 0.12, wave: "square" })),
  chime: [E5, G5, C6].map((pitch, step) => ({ at: 0.3 + step * 0.1, lasts: 0.5, pitch, gain: 0.14 })),
  // Low, since the high notes are the first that hearing loses.
  bell: [C5, G4].map((pitch, step) => ({ at: step * 0.25, lasts: 0.5, pitch, gain: 0.3 })),
  fanfare: [
    ...[G4, C5, E5].flatMap((pitch, step) => horn(0.3 + step * 0.13, pitch, 0.22)),
    ...horn(0.69, G5, 0.35),
    ...horn(0.95, E5, 0.2),
    ...[C5, E5, G5, C6].flatMap((pitch) => horn(1.08, pitch, 1.1)),
  ],
  sigh: [G4, 370, 349].flatMap((pitch, step) => horn(0.3 + step * 0.22, pitch, step === 2 ? 0.6 : 0.28)),
};

/** @type {AudioContext | undefined} */
let speakers;
let listeners = 0;

/**
 * @param {BaseAudioContext} context
 * @param {string} name
 */
export function schedule(context, name) {
  for (const { at, lasts, pitch, to = pitch, gain, wave = "sine" } of SOUNDS[name]) {
    const start = context.currentTime + at;
    const oscillator = new OscillatorNode(context, { type: wave });
    oscillator.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, start + lasts);
    const envelope = new GainNode(context, { gain: 0 });
    envelope.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(gain, start + ATTACK)
      .exponentialRampToValueAtTime(SILENCE, start + lasts);
    oscillator.connect(envelope).connect(context.destination);
    oscillator.start(start);
    oscillator.stop(start + lasts);
  }
}

/** A browser lets sound begin only within a press. Opening the speakers takes a moment, so it starts on the way down. */
function wake() {
  if (listeners === 0 || !globalThis.AudioContext) return;
  speakers ??= new AudioContext();
  if (speakers.state !== "running") speakers.resume().catch(() => {});
}
for (const type of ["pointerdown", "click", "keydown"])
  addEventListener(type, (event) => event.isTrusted && wake(), true);

/** Gives the function that mutes it again. */
export function enable() {
  listeners += 1;
  // The press that opened this page, or unmuted it, came before anybody listened.
  if (navigator.userActivation?.isActive) wake();
  return () => {
    listeners -= 1;
  };
}

/** @param {string} name */
export function play(name) {
  if (listeners === 0 || !speakers) return;
  // The chime is an aid, like the voice, so an iPad's silent switch must not mute it as it does the other sounds.
  const { audioSession } = /** @type {{ audioSession?: { type: string } }} */ (navigator);
  if (audioSession) audioSession.type = name === "bell" ? "playback" : "auto";
  // A context that sleeps would keep the notes, and play them all at once when it wakes.
  if (speakers.state === "running" || navigator.userActivation?.isActive) schedule(speakers, name);
  if (name === "mark" || name === "lateMark") navigator.vibrate?.(BUZZ_MS);
}
