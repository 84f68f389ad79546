// A stand-in for the browser's voices, which notes what is said.
import { expect } from "./helpers.js";

export const VOICES = [
  { name: "Ada", lang: "en-GB", localService: true },
  { name: "Bo", lang: "en-US", localService: true },
  { name: "Cem", lang: "tr-TR", localService: true },
];

/**
 * Speech that never ends by itself: whatever is not cancelled stays in `queue`. With `needsTap`, as on iOS, it is
 * silent until something has been spoken within a tap.
 */
export function fakeSpeech(page, voices = VOICES, { needsTap = false } = {}) {
  return page.addInitScript(
    ([voices, needsTap]) => {
      const speech = { said: [], queue: [], voices, isUnlocked: !needsTap };
      const synthesis = Object.assign(new EventTarget(), {
        getVoices: () => speech.voices,
        cancel: () => speech.queue.splice(0),
        speak({ text, lang, voice, volume }) {
          speech.isUnlocked ||= window.event?.type === "click";
          if (!speech.isUnlocked || volume === 0) return;
          speech.said.push({ text, lang, voice: voice?.name });
          speech.queue.push(text);
        },
      });
      Object.defineProperty(window, "speechSynthesis", { value: synthesis, configurable: true });
      window.SpeechSynthesisUtterance = class {
        constructor(text) {
          this.text = text;
        }
      };
      window.speech = speech;
    },
    [voices, needsTap],
  );
}

export const said = (page) => page.evaluate(() => window.speech.said);
export const lastSaid = (page) => expect.poll(async () => (await said(page)).at(-1));
