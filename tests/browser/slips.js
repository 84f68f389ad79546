// The most that a printed card's label has to hold, and whether it does.
import { openHall, setPublicAddress } from "./hall-helpers.js";
import { expect, open } from "./helpers.js";

export const LONGEST_TITLE = "The Grand Midwinter Charity Bingo Evening of Saint Bartholomew Community Schools";
export const LONGEST_NAME = "Wilhelmina Margarethe Montgomery-Featherstonehaugh, of Upper Woolhampton Meadows";

export async function openLongestLabel(page, balls, perPage) {
  await openHall(page, [
    `balls ${balls}`,
    `title ${LONGEST_TITLE}`,
    `add person ${LONGEST_NAME}`,
    `add card 1 to ${LONGEST_NAME}`,
  ]);
  await open(page, `#/print?balls=${balls}&from=1&count=${perPage}&per-page=${perPage}&qr=1`);
  await expect(page.locator("[data-card]")).toHaveCount(perPage);
  await setPublicAddress(page);
}

/** The parts that overlap another or stick out. */
export async function clashesOnFirstSlip(page) {
  await page.emulateMedia({ media: "print" });
  return page
    .locator(".slip")
    .first()
    .evaluate((slip) => {
      const place = slip.getBoundingClientRect();
      const parts = [...slip.querySelectorAll(".slip-head p, .qr, .slip-foot > *, [data-card]")].map((part) => ({
        name: part.textContent.slice(0, 20) || "code",
        box: part.getBoundingClientRect(),
      }));
      const overlap = (a, b) =>
        Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
        Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
      const sticksOut = (box) =>
        Math.max(place.left - box.left, place.top - box.top, box.right - place.right, box.bottom - place.bottom) > 1;
      return parts
        .filter((part) => sticksOut(part.box) || parts.some((other) => other !== part && overlap(part.box, other.box)))
        .map((part) => part.name);
    });
}
