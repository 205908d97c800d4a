import { join } from "node:path";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { createRandom } from "../../math/random.ts";
import { column, folderOf, read } from "../fixtures/files.ts";
import { workbook } from "../fixtures/writers.ts";
import { readWells } from "../read.ts";

const log = (rop: number) => [
  ["Depth (m)", "ROP (m/h)"],
  [100, rop],
  [101, rop],
];
const SHEET = "xl/worksheets/sheet1.xml";

test("reads the sheet with ROP and says so, or the sheet asked for", async () => {
  const bytes = await workbook({
    Cover: [["Report"]],
    Gamma: [
      ["Depth (m)", "GR"],
      [100, 5],
    ],
    "A-1": log(7),
    "A-2": log(9),
  });
  const well = await read(bytes);
  expect([column(well, "rop"), well.notes]).toEqual([[7, 7], [expect.stringMatching(/^Read A-1, and not Gamma, A-2/)]]);
  expect(column(await read(bytes, { sheet: "a-2" }), "rop")).toEqual([9, 9]);
  await expect(read(bytes, { sheet: "B" })).rejects.toThrow("Choose from: Gamma, A-1, A-2.");
});

test("reads all sheets as wells and their side tables", async () => {
  const Tops = [
    ["Well", "Formation", "Top (m)"],
    ["A-2", "Ty", 101],
  ];
  const folder = folderOf({ "field.xlsx": await workbook({ "A-1": log(7), "A-2": log(9), Tops }) });
  const wells = await readWells(join(folder, "field.xlsx"), { sheet: "all" });
  expect(wells.map((well) => [well.name, column(well, "formation")])).toEqual([
    ["A-1", undefined],
    ["A-2", [null, "Ty"]],
  ]);
});

test("reads Excel dates, and numbers that were typed as text", async () => {
  const date = { value: new Date(Date.UTC(2024, 1, 1, 6, 30)), format: "dd/mm/yyyy hh:mm" };
  const well = await read(
    await workbook({
      Log: [
        ["Date", "Depth (m)"],
        [date, "1,200.5"],
      ],
    }),
  );
  expect([column(well, "time"), column(well, "depth")]).toEqual([[date.value.getTime() / 1000], [1200.5]]);
});

test("refuses a workbook that says it unpacks hugely, before unpacking it", async () => {
  const random = createRandom(1);
  const bytes = Buffer.from(zipSync({ [SHEET]: new Uint8Array(400_000).map(() => random.integer(256)) }));
  const entryInDirectory = bytes.lastIndexOf(SHEET) - 46;
  bytes.writeUInt32LE(350e6, entryInDirectory + 24);
  await expect(read(bytes)).rejects.toThrow(/limit of 300,000,000 bytes/);
});

test("refuses a sheet whose one far cell would pad it out hugely", async () => {
  const parts = unzipSync(await workbook({ Log: log(7) }));
  const far = '<row r="1000000"><c r="XFD1000000"><v>1</v></c></row></sheetData>';
  parts[SHEET] = strToU8(strFromU8(parts[SHEET]).replace("</sheetData>", far));
  await expect(read(zipSync(parts))).rejects.toThrow(/limit of 20,000,000 cells/);
});

test("tells a workbook that is cut short from another kind of archive", async () => {
  await expect(read((await workbook({ Log: log(7) })).subarray(0, 900))).rejects.toThrow(/damaged or cut short/);
  await expect(read(zipSync({ "a.csv": strToU8("1") }))).rejects.toThrow(/an archive, not a log/);
});
