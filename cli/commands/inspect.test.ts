import { expect, test } from "vitest";
import { folderOf, lines } from "../../core/logs/fixtures/files.ts";
import { ROP, run } from "../fixtures/rop.ts";

function log(flow: number) {
  const rop = (row: number) => 50 + 20 * Math.sin(row * row);
  const rows = Array.from({ length: 300 }, (_, row) => [1000 + row, rop(row), 20, flow, 60 / rop(row)].join());
  return lines("MD,ROPA,Load,MFIA,Mystery", ...rows);
}

const rop = (line: string) =>
  run([...ROP, ...line.split(" ")], { cwd: folderOf({ "A.csv": log(600), "B.csv": log(0) }) });

test("rop inspect --json gives each channel in standard units, with corrections and a renamed leak", async () => {
  const { well, rows, channels } = JSON.parse(
    (await rop("inspect A.csv --json --units field --role Load=wob --unit Load=KDN")).stdout,
  );
  expect([well, rows]).toEqual(["A", 300]);
  expect(channels[0]).toEqual({
    name: "MD",
    role: "depth",
    unit: "m",
    count: 300,
    min: 304.8,
    max: expect.closeTo(395.935),
    leak: null,
  });
  expect(channels[2]).toMatchObject({ role: "wob", unit: "kN", max: 200 });
  expect(channels[4]).toMatchObject({ role: null, unit: null, leak: expect.stringMatching(/ROP, or its inverse/) });
});

test("rop inspect asks for units, and prints nothing else", async () => {
  expect(await rop("inspect A.csv")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^rop: A\.csv: no unit.*--units/),
  });
});

test("rop quality reads a folder, and warns of pooling air with mud", async () => {
  expect((await rop("quality . --units field")).stdout).toMatch(
    /ROP +100% +100%[^]*Air wells \(B\) are pooled with mud wells \(A\)/,
  );
});
