// Workbooks that are too large to keep as files.
import { crc32, deflateRawSync } from "node:zlib";

const zeros = (count) => Buffer.alloc(count);

/** Each pair is a size in bytes and a value. */
const numbers = (...pairs) =>
  pairs.map(([size, value]) => {
    const bytes = zeros(size);
    bytes.writeUIntLE(value, 0, size);
    return bytes;
  });

/** An archive with each content under its name. */
export function zipOf(contents) {
  let [parts, index] = [zeros(0), zeros(0)];
  for (const [path, content] of Object.entries(contents)) {
    const [name, bytes] = [Buffer.from(path), Buffer.from(content)];
    const packed = deflateRawSync(bytes);
    const sizes = numbers([4, packed.length], [4, bytes.length], [4, name.length]);
    const about = [...numbers([4, 20], [2, 8], [4, 0], [4, crc32(bytes)]), ...sizes];
    const place = numbers([4, parts.length]);
    index = Buffer.concat([index, Buffer.from("PK\x01\x02"), zeros(2), ...about, zeros(10), ...place, name]);
    parts = Buffer.concat([parts, Buffer.from("PK\x03\x04"), ...about, name, packed]);
  }
  const count = Object.keys(contents).length;
  const end = numbers([4, 0], [2, count], [2, count], [4, index.length], [4, parts.length], [2, 0]);
  return Buffer.concat([parts, index, Buffer.from("PK\x05\x06"), ...end]);
}

/** One sheet of at most 26 columns. Its texts are shared, as Excel keeps them, and must need no escaping. */
export function workbookOf(rows) {
  const texts = [];
  const cell = (value, column, row) => {
    const place = `${String.fromCharCode(65 + column)}${row + 1}`;
    if (typeof value === "number") return `<c r="${place}"><v>${value}</v></c>`;
    return `<c r="${place}" t="s"><v>${texts.push(`<si><t>${value}</t></si>`) - 1}</v></c>`;
  };
  const sheet = rows.map(
    (cells, row) => `<row>${cells.map((value, column) => cell(value, column, row)).join("")}</row>`,
  );
  const kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const relation = (kind, target) =>
    `<Relationships><Relationship Id="rId1" Type="${kinds}/${kind}" Target="${target}"/></Relationships>`;
  return zipOf({
    "_rels/.rels": relation("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": `<workbook xmlns:r="${kinds}"><sheets><sheet name="Guests" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": relation("worksheet", "worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml": `<worksheet><sheetData>${sheet.join("")}</sheetData></worksheet>`,
    "xl/sharedStrings.xml": `<sst>${texts.join("")}</sst>`,
  });
}
