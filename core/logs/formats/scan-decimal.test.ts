import fc from "fast-check";
import { expect, test } from "vitest";
import { scanDecimal } from "./scan-decimal.ts";

function scan(text: string) {
  const values = new Float64Array(1);
  return { end: scanDecimal(Buffer.from(`${text}\n`), 0, 46, values, 0), value: values[0] };
}

test("reads any decimal of up to 18 digits to the same bits as Number", () => {
  const digits = fc.bigInt({ min: 0n, max: 10n ** 18n - 1n }).map(String);
  fc.assert(
    fc.property(fc.constantFrom("", "-"), digits, fc.nat(20), (sign, whole, decimals) => {
      const padded = whole.padStart(decimals, "0");
      const text = `${sign}${padded.slice(0, padded.length - decimals)}.${padded.slice(padded.length - decimals)}`;
      const { end, value } = scan(text);
      return end === text.length && Object.is(value, Number(text));
    }),
    { numRuns: 20_000 },
  );
});

test.each(["9007199254740993", "9007199254740995", "4503599627370496.5", "2251799813685248.75"])(
  "rounds the tie %s to even",
  (text) => {
    expect(scan(text).value).toBe(Number(text));
  },
);

test.each(["", "-", ".", "x1", "1234567890123456789"])("leaves %j to the slower reader", (text) =>
  expect(scan(text).end).toBe(-1),
);
