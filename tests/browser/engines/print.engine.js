import { expectWholeCards, FORMATS, PAPERS, threePages } from "../sheets.js";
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
