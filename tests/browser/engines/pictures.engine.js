import { PNG } from "pngjs";
import { sidewaysJpeg, withExif } from "../pictures.js";
import { expect, test } from "./helpers.js";

test("photos go in upright and scaled down, and are on the cards after a reload", async ({ tab }) => {
  await tab.open("#/words");
  const sideways = withExif(await tab.driver.executeScript(sidewaysJpeg), "");
  const files = [
    sideways,
    ...Array.from({ length: 8 }, (_, size) => PNG.sync.write(new PNG({ width: size + 1, height: 4 }))),
  ];
  await tab.driver.executeScript(
    (files) => {
      const dataTransfer = new DataTransfer();
      for (const [index, base64] of files.entries()) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], `${index}.img`));
      }
      const input = document.querySelector("input[accept]");
      input.files = dataTransfer.files;
      input.dispatchEvent(new Event("change", { bubbles: true }));
    },
    files.map((file) => file.toString("base64")),
  );
  await expect.poll(() => tab.read("[data-item]", "data-item"), { timeout: 30_000 }).toHaveLength(9);
  await tab.press("Make the cards");
  await expect.poll(() => tab.read("[data-card]", "data-card")).toHaveLength(28);
  await tab.reload();
  const size = () => {
    const image = document.querySelector('[data-number="1"] img');
    return [image?.naturalWidth, image?.naturalHeight];
  };
  await expect.poll(() => tab.driver.executeScript(size)).toEqual([600, 800]);
});
