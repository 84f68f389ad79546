// A host's own pictures: going in, on every screen, in storage, and never on a phone.
import { readFileSync } from "node:fs";
import { card, checkClaim, dialog, file, link, numbersOn, PUBLIC_ADDRESS, status } from "./hall-helpers.js";
import { button, enter, expect, open, textbox } from "./helpers.js";
import { invitation, join, nameSite, test } from "./live-helpers.js";
import {
  addPictures,
  expectImages,
  FARM,
  handOver,
  listOfPictures,
  named,
  png,
  sidewaysJpeg,
  storedPictures,
  tiles,
  vastPng,
  withExif,
} from "./pictures.js";
import { pageTexts, poppler, printed } from "./sheets.js";
import { abortDatabaseWrites } from "./storage.js";

test.use({ reducedMotion: "reduce" });

const captions = (page) =>
  tiles(page)
    .getByRole("textbox")
    .evaluateAll((all) => all.map((field) => field.value));
const caption = (scope, number) => textbox(scope, `Caption of picture ${number}`);
const onCard = (page, number = 1) => card(page, number).locator("[data-number] img");
const WITH_A_PHOTO = [...named(FARM.slice(0, 9)), png("IMG_2041.png", 50)];

async function makeCards(page, files) {
  await listOfPictures(page, files);
  await button(page, "Make the cards").click();
  await expectImages(onCard(page), 9);
}

async function downloaded(page, control) {
  const [download] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return {
    name: download.suggestedFilename(),
    mimeType: "application/json",
    buffer: readFileSync(await download.path()),
  };
}

test("a lesson runs from pictures to an accepted claim, with no word on the wall until the teacher wants one", {
  tag: "@everyday",
}, async ({ page }) => {
  await makeCards(page);
  const pdf = await printed(page);
  expect(
    poppler("pdfimages", pdf, "-list", "-l", "1", "-")
      .toString()
      .match(/ image /g),
  ).toHaveLength(36);
  const row = (await numbersOn(card(page, 1))).slice(0, 3).map((place) => FARM[place - 1]);
  expect(pageTexts(pdf)[0]).toContain(row.join(" "));
  await button(page, "Caller’s sheet").click();
  await expectImages(page.locator(".callers-sheet img"), 12);

  await page.getByRole("link", { name: /call/i }).click();
  await button(page, "More").click();
  await expectImages(dialog(page).getByRole("group", { name: "Board" }).locator("img"), 12);
  for (const word of row) await button(dialog(page), word).click();
  await button(page, "Close").click();
  const placard = page.locator(".placard");
  await expect(placard.getByRole("img")).toHaveAttribute("alt", row[2]);
  await expect(page.locator(".stage")).not.toContainText(new RegExp(row.join("|")));

  const wall = await page.context().newPage();
  await open(wall, "#/screen");
  await expectImages(wall.locator(".stage img"), 3);
  for (const [choice, images] of [
    ["Both", 1],
    ["The word", 0],
  ]) {
    await button(page, "More").click();
    await button(dialog(page), choice).click();
    await button(page, "Close").click();
    await expect(wall.locator(".placard")).toHaveText(row[2]);
    await expectImages(wall.locator(".placard img"), images);
  }
  await button(page, "Undo").click();
  await page.reload();
  await expectImages(placard.locator("img"), 1);
  await checkClaim(page, 1, "win");
  await expectImages(wall.locator(".spotlight img"), 9);
  await button(page, "Accept the claim").click();
  await expect(status(page)).toContainText(row[0]);
});

test("a photo is turned upright and scaled down, and keeps nothing but its pixels", async ({ page }) => {
  await open(page, "#/words");
  const buffer = withExif(await page.evaluate(sidewaysJpeg), "51.5007N 0.1246W");
  await addPictures(page, { name: "IMG_2041.JPG", mimeType: "image/jpeg", buffer });
  await expectImages(tiles(page).locator("img"), 1);
  expect(await captions(page)).toEqual([""]);
  const seen = await tiles(page)
    .locator("img")
    .evaluate((image) => {
      const context = new OffscreenCanvas(1, 2).getContext("2d");
      context.drawImage(image, 0, 0, 1, 2);
      const [red, , blue] = context.getImageData(0, 0, 1, 1).data;
      return { size: [image.naturalWidth, image.naturalHeight], isRedOnTop: red > blue };
    });
  expect(seen).toEqual({ size: [600, 800], isRedOnTop: true });

  await addPictures(page, named(FARM));
  await expect(tiles(page)).toHaveCount(13);
  await button(page, "Save to My lists").click();
  await link(page, "My games").click();
  const { pictures } = JSON.parse((await downloaded(page, button(page, "Export all"))).buffer);
  expect(pictures).toHaveLength(13);
  for (const [, jpeg] of pictures) expect(Buffer.from(jpeg, "base64").toString("latin1")).not.toMatch(/Exif|51\.5007/);
});

test("a white logo on a clear ground gets a dark ground, and other clear pictures get the paper's", async ({
  page,
}) => {
  const drawing = (name, paint) => ({
    name: `${name}.svg`,
    mimeType: "image/svg+xml",
    buffer: Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="-9 -9 18 18"><circle r="6" ${paint}/></svg>`),
  });
  await open(page, "#/words");
  await addPictures(page, [
    drawing("logo", 'fill="white"'),
    drawing("snowball", 'fill="white" stroke="black" stroke-width="0.2"'),
    drawing("sticker", 'fill="navy" stroke="white"'),
  ]);
  await expectImages(tiles(page).locator("img"), 3);
  const seen = await tiles(page)
    .locator("img")
    .evaluateAll((images) =>
      images.map((image) => {
        const context = new OffscreenCanvas(9, 9).getContext("2d");
        context.drawImage(image, 0, 0, 9, 9);
        return [0, 4]
          .map((at) => (context.getImageData(at, at, 1, 1).data[0] > 128 ? "white" : "dark"))
          .join(" around ");
      }),
    );
  expect(seen).toEqual(["dark around white", "white around white", "white around dark"]);
});

test("each file that cannot go in is refused by name, and the others go in", async ({ page }) => {
  await open(page, "#/words?for=class");
  const drawing = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 1"><circle r="1"/></svg>';
  await addPictures(page, [
    png("cow.png", 1),
    file("notes.txt", "cow"),
    { name: "holiday.heic", mimeType: "image/heic", buffer: Buffer.from("not decoded here") },

    vastPng("vast.png"),
    png("cow again.png", 1),
    { name: "sea_lion.svg", mimeType: "image/svg+xml", buffer: Buffer.from(drawing) },
  ]);
  await expect(page.getByRole("alert")).toBeInViewport();
  await expect(page.getByRole("alert").locator("p")).toHaveText([
    "notes.txt is not a picture.",
    /cannot read holiday.heic/,
    /vast.png is too large.* 120 megapixels/,
    "cow again.png is in the list already.",
  ]);
  await expect.poll(() => captions(page)).toEqual(["cow", "sea lion"]);
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([new Uint8Array(40_000_001)], "huge.jpg", { type: "image/jpeg" }));
    dispatchEvent(new DragEvent("drop", { dataTransfer }));
  });
  await expect(page.getByRole("alert")).toHaveText(/^huge.jpg is too large.* 40 MB/);
});

test("pictures are dropped, pasted and given to words, and cells from a spreadsheet stay text", async ({ page }) => {
  await open(page, "#/words");
  await textbox(page, "Your list").fill(FARM.slice(0, 8).join("\n"));
  await handOver(page, "drop", [png("Cow.png", 1), png("tractor.png", 2)]);
  await expect(tiles(page)).toHaveCount(1);
  await handOver(page, "paste", [png("image.png", 3)], "one\ttwo");
  await handOver(page, "paste", [png("image.png", 4)]);
  await expect.poll(() => captions(page)).toEqual(["tractor", ""]);
  await page.getByLabel("Give “pig” a picture").setInputFiles(png("IMG_1.png", 5));
  await expectImages(page.locator('[data-item="pig"] img, [data-item="cow"] img'), 2);
  await textbox(page, "Your list").fill(FARM.slice(0, 8).join("\n").replace("pig", "piglet"));
  await caption(page, 2).fill("tractor");
  await expect(page.locator(".word-list")).toContainText("Two pictures have the caption");
  await caption(page, 2).fill("barn");
  await expect(page).toHaveURL(/barn/);
  await caption(page, 2).blur();
  await expect(caption(page, 2)).toHaveValue("barn");

  await page.reload();
  await expect(page.locator("[data-item]")).toHaveCount(10);
  await expectImages(page.locator('[data-item="piglet"] img, [data-item="barn"] img'), 2);
  expect(await storedPictures(page)).toBe(4);
  await button(page, "Remove picture 1").click();
  await expect.poll(() => storedPictures(page)).toBe(3);
  await button(page, "Put the picture back").click();
  await expect.poll(() => captions(page)).toEqual(["tractor", "barn"]);
  expect(await storedPictures(page)).toBe(4);
});

test("pictures that were left for the home page can be brought back, and a change after printing says what it costs", async ({
  page,
}) => {
  await listOfPictures(page);
  await expect(page).toHaveURL(/bee/);
  await link(page, "Bingo Hall").click();
  await link(page, "In class").click();
  await link(page, "Bring my list back").click();
  await expect.poll(() => captions(page)).toEqual(FARM);
  await button(page, "Make the cards").click();
  await expectImages(onCard(page), 9);
  await page.goBack();
  await button(page, "Remove picture 1").click();
  await expect(page.getByText("will not match any that you printed")).toBeInViewport({ ratio: 1 });
});

test("captions can be left off the cards, for photos and emoji alike", async ({ page }) => {
  await listOfPictures(page, named(FARM.slice(0, 8)));
  await textbox(page, "Your list").fill("🐢 turtle");
  await expect(page.locator(".word-preview .slip").first()).toContainText("turtle");
  await page.getByLabel("Print the captions").uncheck();
  await button(page, "Make the cards").click();
  await expectImages(onCard(page), 8);
  await expect(card(page, 1)).toHaveText("🐢");
});

test("an export and a backup carry the pictures, which are stored once and go with their last user", async ({
  page,
  phone,
}) => {
  await makeCards(page);
  await link(page, "My games").click();
  expect(await storedPictures(page)).toBe(12);
  const files = [
    await downloaded(page, button(page, "Export: Farm")),
    await downloaded(page, button(page, "Export all")),
  ];
  for (const exported of files) {
    const other = await phone(page.url());
    await other.getByLabel("Import a game").setInputFiles(exported);
    await button(other, "Resume: Farm").click();
    await button(other, "Draw").click();
    await expectImages(other.locator(".placard img"), 1);
  }

  await button(page, "Delete: Farm").click();
  await button(dialog(page), "Delete").click();
  await expect(status(page)).toContainText("Deleted");
  await open(page, "#/lists");
  await button(page, "Print: Farm").click();
  await expectImages(onCard(page), 9);
  await page.goBack();
  await button(page, "Delete: Farm").click();
  await button(dialog(page), "Delete").click();
  await expect.poll(() => storedPictures(page)).toBe(0);
});

test("pictures that cannot be stored still print, and the page says so first", async ({ page }) => {
  await open(page, "#/words");
  await abortDatabaseWrites(page);
  await addPictures(page, named(FARM));
  const warning = page.getByRole("alert").filter({ hasText: "could not store 12 pictures" });
  await expect(warning).toBeVisible();
  await button(page, "Make the cards").click();
  await expectImages(onCard(page), 9);
  await expect(warning).toBeVisible();
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("12 pictures are not on this device");
  await expect(card(page, 1)).toContainText(/cow|sheep|pig|hen/);
});

test("a shared list has captions for its pictures, once the host has filled them in", async ({ page, phone }) => {
  await listOfPictures(page, WITH_A_PHOTO);
  await page.getByText("Share this list").click();
  const check = page.locator(".caption-check");
  await expect(check).toContainText("Your pictures stay on this device");
  await button(page, "Use these captions").click();
  await expect(textbox(page, "Link")).toHaveCount(0);
  await caption(check, 10).fill("tractor");
  await button(page, "Use these captions").click();
  const address = await textbox(page, "Link").inputValue();
  expect(address).not.toContain("pic-");
  const other = await phone(address);
  await expect(textbox(other, "Your list")).toHaveValue([...FARM.slice(0, 9), "tractor"].join("\n"));
});

test("a live phone gets captions and the theme, and the host is asked first", async ({ page, broker, phone }) => {
  await nameSite(page, { server: broker.url });
  await listOfPictures(page, WITH_A_PHOTO, "#/words?theme=meadow");
  await button(page, "Play online").click();
  await expect(page.getByText("One picture still needs a caption")).toBeVisible();
  await expect(button(page, "Open the room")).toHaveCount(0);
  await enter(caption(page, 10), "tractor");
  await button(page, "Use these captions").click();
  await button(page, "Open the room").click();
  const guest = await join(await phone(await invitation(page)), "Ada");
  await button(page, "Start").click();
  await button(page, "Draw").click();
  const called = await page.locator(".placard img").getAttribute("alt");
  await expect(guest.locator(".placard")).toHaveText(called);
  await expect(guest.locator(".theme-meadow [data-number]")).toHaveText(Array(9).fill(/^[a-z]+$/));
  await expect(guest.locator("img")).toHaveCount(0);
});

test("a Hall's invitation and codes wait for the captions too", async ({ page }) => {
  await makeCards(page, WITH_A_PHOTO);
  await page.getByLabel(/QR code/).check();
  await enter(textbox(page, "Public address"), PUBLIC_ADDRESS);
  await expect(page.getByRole("alert")).toContainText("Some have none");
  await expect(page.locator(".slip .qr")).toHaveCount(0);

  await open(page, "#/hall");
  await button(page, "Invite guests").click();
  await enter(caption(page, 10), "cow");
  await expect(page.getByRole("alert")).toContainText("cow");
  await expect(page.locator("[data-invite]")).toHaveCount(0);
  await caption(page, 10).fill("tractor");
  await button(page, "Use these captions").click();
  expect(await invitation(page)).toContain("tractor");
});
