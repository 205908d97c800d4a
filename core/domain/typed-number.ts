import { InputError } from "./errors.ts";

/** A number as a person types it, with a point or a comma for decimals. */
export function readTypedNumber(typed: string): number {
  const text = typed.normalize("NFKC").replace("−", "-").replace(/\s/g, "");
  if (/^-?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text)) {
    throw new InputError("A comma could mean thousands or decimals here. Leave it out, or use a point.");
  }
  const number = /^[+-]?(\d+[.,]?\d*|[.,]\d+)(e[+-]?\d+)?$/i.test(text) ? Number(text.replace(",", ".")) : NaN;
  if (!Number.isFinite(number)) throw new InputError("Type a number.");
  return number;
}
