import { expect, test } from "vitest";
import { column, lines, read } from "../fixtures/files.ts";

const HEADER = "Depth (m),ROP (m/h)";
const CLEAN = lines(HEADER, "1000.5,12.25", "1001.5,8");

test.each([
  [
    "title rows and blank rows",
    lines("Daily report", "Well:,A-1,Date:,2024-01-31", ",", HEADER, "", "1000.5,12.25", ",", "1001.5,8"),
  ],
  ["unnamed columns", lines(`,${HEADER},,`, "0,1000.5,12.25,,", "1,1001.5,8,,")],
  ["semicolons with decimal commas", lines("Depth (m);ROP (m/h)", "1.000,5;12,25", "1 001,5;8")],
  ["quoted thousands separators", lines(HEADER, '"1,000.5",12.25', '"1,001.5",8')],
  ["quoted decimal commas", lines(HEADER, '"1000,5","12,25"', '"1001,5",8')],
  ["any letter case", CLEAN.toUpperCase()],
  ["a byte-order mark", `\uFEFF${CLEAN}`],
  ["Excel's UTF-16 text", Buffer.from(`\uFEFF${CLEAN.replaceAll(",", "\t").replaceAll("\n", "\r\n")}`, "utf16le")],
  ["big-endian UTF-16", Buffer.from(`\uFEFF${CLEAN}`, "utf16le").swap16()],
  [
    "GBK",
    Buffer.concat([
      Buffer.from("beaec9ee286d292cbbfad0b5d7eacbd9286d2f6829", "hex"),
      Buffer.from(CLEAN.slice(HEADER.length)),
    ]),
  ],
  ["old Mac line ends", CLEAN.replaceAll("\n", "\r")],
  ["a row of units", lines("Depth,ROP", "[m],[m/h]", "1000.5,12.25", "1001.5,8")],
  ["a row of group names", lines("Hole,Drilling", HEADER, "1000.5,12.25", "1001.5,8")],
  ["a name that breaks across lines", lines('"Depth\n(m)","ROP\n(m/h)"', "1000.5,12.25", "1001.5,8")],
  ["columns aligned with spaces", lines("  DEPTH    ROP", "      m    m/h", " 1000.5  12.25 ", " 1001.5      8")],
  ["a repeated header and a comment", lines(HEADER, "1000.5,12.25", "# trip,2", HEADER, "1001.5,8")],
  ["totals at the foot", `${CLEAN}Total,20.25\nAverage,10.125\n`],
  ["units typed beside the numbers", lines("Depth,ROP", "1000.5 m,12.25 m/h", "1001.5 m,8m/h")],
  [
    "a remark that spills past the last column",
    lines(`${HEADER},Memo`, "1000.5,12.25,stopped, then washed", "1001.5,8,"),
  ],
])("reads a table with %s as the clean one", async (_, content) => {
  const well = await read(content);
  expect([column(well, "depth"), column(well, "rop")]).toEqual([
    [1000.5, 1001.5],
    [12.25, 8],
  ]);
});

test("reads every way of writing a null as missing, and a depth of 999.25 as a depth", async () => {
  const nulls = ["-999.25", "-999.2500", "(null)", "NaN", "#N/A", "", "-9999", "--"];
  const well = await read(lines(HEADER, "999.25,5", ...nulls.map((cell, at) => `${1000 + at},${cell}`)));
  expect(column(well, "rop")).toEqual([5, ...nulls.map(() => null)]);
  expect(column(well, "depth")?.[0]).toBe(999.25);
  expect(well.notes).toEqual([]);
});

test("notes text among numbers, and reads it as missing", async () => {
  const well = await read(lines(HEADER, "1,5", "2,ERR", "3,6"));
  expect(column(well, "rop")).toEqual([5, null, 6]);
  expect(well.notes).toEqual([expect.stringMatching(/1 cell.*"ERR"/)]);
});

test("keeps rows whose contractor is called Total", async () => {
  const well = await read(lines(`Contractor,${HEADER}`, "Total,1,5", "Total,2,6", "Other,3,7"));
  expect(column(well, "contractor")).toEqual(["Total", "Total", "Other"]);
});

test("takes labels that differ in case or spacing to be one, and keeps quoted text whole", async () => {
  const well = await read(lines(`${HEADER},Formation`, "1,5,Hugin Fm.", "2,5, HUGIN  FM", '3,5,"A, ""B""\nC"'));
  expect(column(well, "formation")).toEqual(["Hugin Fm.", "Hugin Fm.", 'A, "B" C']);
});

test("reads rows across the pieces that a file streams in", async () => {
  const rows = Array.from({ length: 30_000 }, (_, row) => `${row},${row % 97}.5,"层\r\n${row % 3}"`);
  const well = await read([`${HEADER},Formation`, ...rows].join("\r\n"));
  expect(column(well, "rop")).toEqual(rows.map((_, row) => (row % 97) + 0.5));
  expect(column(well, "formation")).toEqual(rows.map((_, row) => `层 ${row % 3}`));
});

test("asks what 1,234 means where nothing in the file says", async () => {
  const text = lines("Depth (m)\tROP (m/h)", "1,234\t5");
  await expect(read(text)).rejects.toThrow(/1,234 is ambiguous.*--decimal/);
  expect(column(await read(text, { decimal: "comma" }), "depth")).toEqual([1.234]);
  expect(column(await read(text, { decimal: "point" }), "depth")).toEqual([1234]);
});

test.each([
  ["has slipped", lines(HEADER, "1,5", "2,6,5"), /line 3 has more values than the 2 columns/],
  ["opens a quotation and never closes it", lines(HEADER, "1,5", '2,"6', "3,7"), /line 3 opens a quotation/],
])("names the line of a row that %s", (_, content, message) => expect(read(content)).rejects.toThrow(message));
