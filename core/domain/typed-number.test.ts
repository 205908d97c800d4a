import fc from "fast-check";
import { expect, test } from "vitest";
import { readTypedNumber } from "./typed-number.ts";

test("any number reads back as it is printed", () => {
  fc.assert(
    fc.property(
      fc.double({ noNaN: true, noDefaultInfinity: true }),
      (value) => readTypedNumber(String(value)) === value,
    ),
  );
});

test("a decimal comma, spaces, a true minus and full-width digits are understood", () => {
  expect(["0,125", "2,5", " 2 500 ", "−3", "１２．５"].map(readTypedNumber)).toEqual([0.125, 2.5, 2500, -3, 12.5]);
});

test("what could be either of two numbers, or is none, is refused", () => {
  expect(() => readTypedNumber("2,500")).toThrow("thousands or decimals");
  for (const text of ["", "-", "12 m", "0x10", "1e999"]) expect(() => readTypedNumber(text)).toThrow("Type a number");
});
