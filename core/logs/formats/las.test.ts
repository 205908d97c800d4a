import { expect, test } from "vitest";
import { column, lines, read } from "../fixtures/files.ts";

const CURVES = ["DEPT.M : depth", "ROP .M/H : rate", "WOB .KN : weight"];
const ROWS = ["100 10 -999.25", "101 12 60"];

function las({
  before = [],
  version = ["VERS. 2.0 :", "WRAP. NO :"],
  well = [],
  curves = CURVES,
  data = ["~A", ...ROWS],
}) {
  return lines(...before, "~V", ...version, "~W", "NULL. -999.25 :", ...well, "~C", ...curves, ...data);
}

test.each([
  ["wrapped data", las({ version: ["WRAP. YES :"], data: ["~A", "100", "10", "-999.25", "101", "12 60"] })],
  ["wrapped data that does not say so", las({ data: ["~A", "100", "10 -999.25", "101", "12 60"] })],
  ["tabs", las({ data: ["~A", "100\t10\t", "101\t12\t60"] })],
  ["commas", las({ version: ["VERS. 3.0 :", "DLM. COMMA :"], data: ["~A", "100, 10,", "101, 12, 60"] })],
  ["a names line after ~A that is too short", las({ data: ["~A DEPT ROP", "DEPT ROP", ...ROWS] })],
  ["lines before ~V", las({ before: ["Exported by the rig", "", "# note"] })],
  ["a DOS end-of-file byte", `${las({}).trim()}\x1a`],
  ["a wrong STOP and STEP", las({ well: ["STRT.M 100 :", "STOP.M 5 :", "STEP.M 0.1 :"] })],
  ["a null of its own", las({ well: ["NULL. 7777 :"], data: ["~A", "100 10 7777", ROWS[1]] })],
  ["a space before the unit", las({ curves: ["DEPT. M :", "ROP.[M/H] :", "WOB.(KN) :"] })],
  [
    "unknown mnemonics with plain descriptions",
    las({ curves: ["X1.M : 1", "X2.M/H : 2 Rate of penetration", "X3.KN : 3 Weight on bit"] }),
  ],
  ["a section after the data", las({ data: ["~A", ...ROWS, "~O", "1 2 3 remarks"] })],
])("reads a file with %s as the clean one", async (_, content) => {
  const well = await read(content);
  expect(["depth", "rop", "wob"].map((role) => column(well, role))).toEqual([
    [100, 101],
    [10, 12],
    [null, 60],
  ]);
});

test.each([
  ["WELL. No. 4 St. Mary at 12:30 : WELL", "No. 4 St. Mary at 12:30"],
  ["WELL.   WELL: Old 1.2: A", "Old 1.2: A"],
  ["WELL. : WELL", "log"],
])("takes the well's name from %s", async (line, name) => expect((await read(las({ well: [line] }))).name).toBe(name));

test("converts feet, and a unit with a space in it", async () => {
  const well = await read(las({ curves: ["DEPT.F :", "ROP.F/HR :", "WOB.1000 lbf 00 00 : weight"] }));
  expect(["depth", "rop", "wob"].map((role) => column(well, role)?.[1])).toEqual([30.7848, 3.6576, 266.89329692]);
});

test("reads date, time and text columns", async () => {
  const curves = ["DATE. :", "TIME.hh:mm:ss :", "DEPT.M :", "LITH. :"];
  const well = await read(
    las({ curves, data: ["~A", '01-Jan-70 00:01:00 100 "red shale"', "02-Jan-70 00:00:00 101 sand"] }),
  );
  expect([column(well, "time"), column(well, "lithology")]).toEqual([
    [60, 86400],
    ["red shale", "sand"],
  ]);
  const joined = await read(las({ curves: ["DEPT.M :", "TIME. :"], data: ["~A", "100 1970-01-01 00:02:00"] }));
  expect(column(joined, "time")).toEqual([120]);
});

test("tells duplicate and missing mnemonics apart", async () => {
  const well = await read(las({ curves: ["DEPT.M :", "GR.API :", "GR.API :", ".OHMM :"], data: ["~A", "1 2 3 4"] }));
  expect(well.channels.map(({ name, role }) => [name, role])).toEqual([
    ["DEPT", "depth"],
    ["GR", "gammaRay"],
    ["GR:2", null],
    ["Column 4", null],
  ]);
});

test("parts values that run together, and gives up those that cannot be parted", async () => {
  const well = await read(las({ data: ["~A", "100 -999.25-999.25", "101 1.5-2.5", "102 1.500101.250"] }));
  expect([column(well, "rop"), column(well, "wob")]).toEqual([
    [null, 1.5, null],
    [null, -2.5, null],
  ]);
});

test("keeps depth that decreases in the file's order, and a depth equal to a positive null", async () => {
  const well = await read(las({ well: ["NULL. 999.25 :"], data: ["~A", "999.5 999.25 1", "999.25 2 1"] }));
  expect([column(well, "depth"), column(well, "rop")]).toEqual([
    [999.5, 999.25],
    [null, 2],
  ]);
});

test("takes the section with ROP from a LAS 3.0 file, or the one asked for", async () => {
  const text = lines(
    ...[
      "~Version",
      "DLM. COMMA :",
      "~Log_Definition",
      "DEPT.M : {F}",
      "GR.API :",
      "~Log_Data | Log_Definition",
      "1,50",
      "2,60",
    ],
    ...["~Drilling_Definition", "DEPT.M :", "ROP.M/H :", "~Drilling_Data | Drilling_Definition", "1.5,9"],
  );
  expect(column(await read(text), "rop")).toEqual([9]);
  expect(column(await read(text, { sheet: "log_data" }), "gammaRay")).toEqual([50, 60]);
  expect(column(await read(text, { sheet: "all" }), "gammaRay")).toEqual([55]);
});

test.each([
  ["no data section", las({ data: [] }), /ends on line 9 with no data section/],
  ["an empty data section", las({ data: ["~A"] }), /data section on line 10 has no rows/],
  ["a row cut short", las({ data: ["~A", ROWS[0], "101 1"] }), /row on line 12 has 2 values where 3 are due/],
])("refuses a file with %s, naming the line", (_, content, message) => expect(read(content)).rejects.toThrow(message));
