// Nothing here waits for speech: voices arrive late or never, and some browsers never report the end.

/** Firefox on Android names a language by three letters. */
const TWO_LETTERS = new Map([
  ["eng", "en"],
  ["tur", "tr"],
]);

/** Apple's joke and robot voices. They come first in its list, and Safari calls every voice the default. */
const NOVELTIES = new Set([
  ...["Albert", "Bad News", "Bahh", "Bells", "Boing", "Bubbles", "Cellos", "Deranged", "Eddy", "Flo", "Fred"],
  ...["Good News", "Grandma", "Grandpa", "Hysterical", "Jester", "Junior", "Kathy", "Organ", "Pipe Organ", "Ralph"],
  ...["Reed", "Rocko", "Sandy", "Shelley", "Superstar", "Trinoids", "Whisper", "Wobble", "Zarvox"],
]);

const CHIME_MS = 800;

let isUnlocked = false;
let isGentle = false;
/** @type {(() => void)[]} What is to be said once the chime has rung. */
let waiting = [];
/** @type {number | undefined} */
let chime;

/** @param {SpeechSynthesisVoice} voice */
function languageOf(voice) {
  const [code] = voice.lang.toLowerCase().split(/[-_]/);
  return TWO_LETTERS.get(code) ?? code;
}

/** @param {string} language */
function voicesFor(language) {
  const [primary] = language.split("-");
  return globalThis.speechSynthesis?.getVoices().filter((voice) => languageOf(voice) === primary) ?? [];
}

/** @param {SpeechSynthesisVoice[]} voices */
function plainest(voices) {
  const plain = voices.filter(({ name }) => !NOVELTIES.has(name.split(" (")[0]));
  // A voice on the device keeps working without a network.
  const local = plain.filter(({ localService }) => localService);
  const choice = local.length > 0 ? local : plain;
  return choice.find((voice) => voice.default) ?? choice[0];
}

/** @param {string} language */
export function voiceNames(language) {
  return voicesFor(language).map((voice) => voice.name);
}

export function spokenLanguages() {
  return [...new Set(globalThis.speechSynthesis?.getVoices().map(languageOf))].sort();
}

/**
 * @param {string} tag
 * @param {string} inLanguage
 */
export function languageName(tag, inLanguage) {
  try {
    return new Intl.DisplayNames(inLanguage, { type: "language" }).of(tag) ?? tag;
  } catch {
    // A link can hold any tag.
    return tag;
  }
}

/** @param {() => void} handler */
export function onVoicesChanged(handler) {
  const listener = () => handler();
  globalThis.speechSynthesis?.addEventListener("voiceschanged", listener);
  return () => globalThis.speechSynthesis?.removeEventListener("voiceschanged", listener);
}

/** @param {boolean} on */
export function setGentle(on) {
  isGentle = on;
}

export function hush() {
  clearTimeout(chime);
  waiting = [];
  globalThis.speechSynthesis?.cancel();
}

/** iOS lets a timer speak only after something was spoken from a tap, so call this within one. */
export function unlock() {
  if (isUnlocked) return;
  isUnlocked = true;
  try {
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(" "), { volume: 0 }));
  } catch {
    // There is no speech to unlock.
  }
}

/**
 * @param {string} text
 * @param {string} language
 * @param {string} voiceName
 */
export function say(text, language, voiceName) {
  hush();
  if (!isGentle) return speak(text, language, voiceName);
  waiting = [() => speak(text, language, voiceName)];
  chime = setTimeout(() => {
    for (const start of waiting.splice(0)) start();
  }, CHIME_MS);
}

/**
 * Follows the call that the same move makes, rather than cutting it off.
 * @param {string} text
 * @param {string} language
 * @param {string} voiceName
 */
export function sayNext(text, language, voiceName) {
  const start = () => speak(text, language, voiceName);
  queueMicrotask(() => (waiting.length > 0 ? waiting.push(start) : start()));
}

/**
 * @param {string} text
 * @param {string} language
 * @param {string} voiceName
 */
function speak(text, language, voiceName) {
  try {
    const utterance = new SpeechSynthesisUtterance(text);
    const voices = voicesFor(language);
    const voice = voices.find(({ name }) => name === voiceName) ?? plainest(voices);
    if (voice) utterance.voice = voice;
    // Android goes by this, and not by the voice.
    utterance.lang = voice?.lang.replaceAll("_", "-") ?? language;
    utterance.rate = isGentle ? 0.7 : 0.9;
    speechSynthesis.speak(utterance);
  } catch {
    // The game goes on in silence.
  }
}
