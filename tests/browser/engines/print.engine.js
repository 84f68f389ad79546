import { expectWholeCards, FORMATS, PAPERS, pageTexts, poppler, threePages } from "../sheets.js";
import { SCIENCE, THEMES, wordsLink } from "../themes.js";
import { expect, test } from "./helpers.js";

for (const [balls, perPage] of FORMATS) {
  test(`${balls}-ball cards print whole, ${perPage} a page, on A4 and Letter`, async ({ engine, tab, host }) => {
    const count = threePages(balls, perPage);
    const route = `#/print?balls=${balls}&from=1&count=${count}&per-page=${perPage}`;
    await tab.open(route);
    const numbers = (await tab.read("[data-card] [data-number]", "data-number")).map(Number);
    const size = { 75: 24, 30: 9, 90: 15 }[balls];
    expect(numbers).toHaveLength(count * size);
    const cards = Array.from({ length: count }, (_, index) => numbers.slice(index * size, (index + 1) * size));
    for (const paper of Object.keys(PAPERS)) {
      const pdf = await engine.print(`${host.url}${route}&paper=${paper.toLowerCase()}`, paper);
      expectWholeCards(pdf, { paper, perPage, cards });
    }
  });
}

for (const [index, theme] of THEMES.entries()) {
  const paper = Object.keys(PAPERS)[index % 2];
  test(`the ${theme} theme prints whole words on whole pages of ${paper}`, async ({ engine, host }) => {
    const more = `grid=4&count=5&per-page=4&name-line=1&theme=${theme}&paper=${paper.toLowerCase()}`;
    const pdf = await engine.print(`${host.url}#/print?${wordsLink(SCIENCE, more)}`, paper);
    expect(poppler("pdfinfo", pdf, "-").toString()).toMatch(PAPERS[paper]);
    // Firefox prints the plain theme's variable font as drawings.
    const counts = pageTexts(pdf).map((text) => text.match(/Photosynthesis|Mitochondria/g)?.length ?? 0);
    expect(counts).toEqual(theme === "plain" ? [expect.any(Number), expect.any(Number)] : [8, 2]);
  });
}
