/**
 * A language's file, or nothing if it cannot be had. static/load.js has asked for the first one already.
 * @param {string} code
 */
export async function fetchLanguage(code) {
  try {
    // This file is served from snippets/<crate>/src/browser/ in the release's folder.
    const response = await fetch(new URL(`../../../../languages/${code}.txt`, import.meta.url));
    return response.ok ? await response.text() : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {string} code
 * @param {number} count
 */
export function plural(code, count) {
  return new Intl.PluralRules(code).select(count);
}

/**
 * @param {string} code
 * @param {number} number
 */
export function grouped(code, number) {
  return number.toLocaleString(code);
}

/**
 * @param {string} code
 * @param {number} share
 * @param {number} decimals
 */
export function percent(code, share, decimals) {
  return share.toLocaleString(code, { style: "percent", minimumFractionDigits: decimals });
}
