const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** Text on one line, without the control characters that XML forbids and that would end a header. */
export const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\uFFFE\uFFFF]+/gu, " ");

/** Plain text as it must be written in HTML or SVG. */
export const escapeText = (text: string): string => text.replace(/[&<>"]/g, (character) => ENTITIES[character]);

export type Attributes = Record<string, string | number | undefined>;

/** Lengths are written to a hundredth of a point. */
export const brief = (length: number): string => String(Math.round(length * 100) / 100);

/** An HTML or SVG element. Attributes are escaped here, while `children` must be markup already. */
export function element(name: string, attributes: Attributes, ...children: (string | string[])[]): string {
  const written = Object.entries(attributes).map(([key, value]) =>
    value === undefined ? "" : ` ${key}="${typeof value === "number" ? brief(value) : escapeText(oneLine(value))}"`,
  );
  return `<${name}${written.join("")}>${children.flat().join("")}</${name}>`;
}
