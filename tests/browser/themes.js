// What the tests of themes share, in every engine.
export const THEMES = "plain school meadow party wedding baby gala christmas halloween bayram".split(" ");
export const SCIENCE = [
  ..."Photosynthesis Chlorophyll Evaporation Ğüşıöç İstanbul cell root leaf stem seed Mitochondria".split(" "),
  ..."carbon dioxide,food chain,water cycle,Solar system,Amphibian".split(","),
];

export const wordsLink = (items, more) => `list=${encodeURIComponent(items.join("\n"))}&${more}`;

/** Runs in the page. Gives the words on its cards that lie on two lines, and each card's largest size over its smallest. */
export function readType() {
  const broken = [];
  const spreads = [...document.querySelectorAll(".card")].map((card) => {
    const sizes = [...card.querySelectorAll("td:not(.free, .centre) > :first-child")].map((box) => {
      const walker = document.createTreeWalker(box, NodeFilter.SHOW_TEXT);
      const letters = [];
      while (walker.nextNode()) letters.push(...[...walker.currentNode.data].map((_, at) => [walker.currentNode, at]));
      for (const { 0: word, index } of box.textContent.matchAll(/\p{L}+/gu)) {
        const tops = [index, index + word.length - 1].map((place) => {
          const range = document.createRange();
          range.setStart(...letters[place]);
          range.setEnd(letters[place][0], letters[place][1] + 1);
          return [...range.getClientRects()].at(-1);
        });
        if (tops[1].top - tops[0].top > tops[0].height / 2) broken.push(word);
      }
      return Number.parseFloat(getComputedStyle(box).fontSize);
    });
    return { spread: Math.max(...sizes) / Math.min(...sizes), smallest: Math.min(...sizes) };
  });
  return {
    broken: [...new Set(broken)],
    spread: Math.max(...spreads.map(({ spread }) => spread)),
    smallest: Math.min(...spreads.map(({ smallest }) => smallest)),
  };
}

/** Runs in the page. Gives the parts of cards and pages of books that reach out of their place, or into the card. */
export function overflows() {
  const faults = [];
  for (const place of document.querySelectorAll(".paper > *")) {
    const room = place.getBoundingClientRect();
    const card = place.matches(".slip") && place.querySelector(".card").getBoundingClientRect();
    for (const part of place.querySelectorAll(
      ".card, .slip-head p, .slip-foot > *, .qr, .logo, .leaf-head li, .slip > b",
    )) {
      const box = part.getBoundingClientRect();
      const within = part.closest(".leaf-head")?.getBoundingClientRect() ?? room;
      const isOut =
        box.top < within.top - 1 ||
        box.bottom > within.bottom + 1 ||
        box.left < within.left - 1 ||
        box.right > within.right + 1;
      const shared = (low, high) => Math.min(box[high], card[high]) - Math.max(box[low], card[low]) > 1;
      if (isOut || (card && !part.matches(".card") && shared("top", "bottom") && shared("left", "right"))) {
        faults.push(part.getAttribute("class") || part.textContent);
      }
    }
  }
  return [...new Set(faults)];
}
