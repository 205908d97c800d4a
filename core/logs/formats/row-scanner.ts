import { InputError } from "../../domain/errors.ts";
import type { DecimalMark } from "../../domain/reading.ts";
import { DecimalScanner, parseNumber } from "../numbers.ts";
import type { TableBuilder } from "../table-builder.ts";
import { countOf } from "../../domain/format.ts";

const [TAB, LINE_FEED, SPACE, QUOTE, HASH, COMMA, POINT] = [9, 10, 32, 34, 35, 44, 46];

interface Layout {
  /** A space stands for any run of spaces and tabs. */
  delimiter: string;
  marks?: DecimalMark[];
  /** The number, from 1, of the first line of data. The lines above it are passed over. */
  firstLine?: number;
}

/**
 * Splits delimited lines into a table. A CSV library would make a string of every cell, which takes several times
 * as long as the rest of reading; here plain numbers go from the text straight into their columns.
 */
export class RowScanner {
  /** The number of the line that comes next. */
  line = 1;
  private readonly table: TableBuilder;
  private readonly delimiter: number;
  private readonly marks: Uint8Array;
  private readonly firstLine: number;
  private readonly decimals = new DecimalScanner();
  private readonly short = { count: 0, line: 0 };
  private cell = "";

  constructor(table: TableBuilder, { delimiter, marks = [], firstLine = 1 }: Layout) {
    this.table = table;
    this.delimiter = delimiter.charCodeAt(0);
    this.firstLine = firstLine;
    // Where commas part the cells, a number with a decimal comma is quoted and so is not scanned.
    this.marks = new Uint8Array(table.width).map((_, at) =>
      marks[at] !== "comma" ? POINT : delimiter === "," ? 0 : COMMA,
    );
  }

  /** Takes whole lines, and gives back those of a last row whose quotation is still open. */
  scan(text: string): string {
    for (let at = 0; at < text.length; this.line++) {
      const passed =
        this.line < this.firstLine || (text.charCodeAt(at) === HASH && !/^#[A-Z/0]{3,}/.test(text.slice(at, at + 6)));
      const next = passed ? text.indexOf("\n", at) + 1 : this.scanRow(text, at);
      if (next < 0) return text.slice(at);
      at = next;
    }
    return "";
  }

  notes(): string[] {
    const { count, line } = this.short;
    return count ? [`Cells are lacking at the end of ${countOf(count, "row")}, first on line ${line}.`] : [];
  }

  private scanRow(text: string, start: number): number {
    const { table, delimiter, marks, decimals } = this;
    const { width, rows } = table;
    let at = start;
    let column = 0;
    for (let code = 0; code !== LINE_FEED; column++) {
      code = text.charCodeAt(at);
      while (code === SPACE || (code === TAB && delimiter !== TAB)) code = text.charCodeAt(++at);
      if (code === delimiter || code === LINE_FEED) {
        if (column < width) table.blank(column);
        at++;
        continue;
      }
      if (column < width) {
        const value = decimals.scan(text, at, marks[column]);
        code = text.charCodeAt(decimals.end);
        if ((code === delimiter || code === LINE_FEED) && !Number.isNaN(value)) {
          table.number(column, value);
          at = decimals.end + 1;
          continue;
        }
      }
      at = this.cutCell(text, at);
      if (at < 0) return at;
      if (column < width) table.text(column, this.cell);
      else this.refuseExtraNumber();
      code = text.charCodeAt(at++);
    }
    table.endRow(column);
    if (column < width && table.rows > rows && this.short.count++ === 0) this.short.line = this.line;
    return at;
  }

  /** Keeps the cell that starts at `start`, and gives the position of what ends it, or −1 in an open quotation. */
  private cutCell(text: string, start: number): number {
    let [from, quoted] = [start, ""];
    if (text.charCodeAt(start) === QUOTE) {
      let close = text.indexOf('"', start + 1);
      while (close >= 0 && text.charCodeAt(close + 1) === QUOTE) close = text.indexOf('"', close + 2);
      if (close < 0) return -1;
      [from, quoted] = [close + 1, text.slice(start + 1, close).replaceAll('""', '"')];
      if (quoted.includes("\n")) this.line += quoted.split("\n").length - 1;
    }
    let end = from;
    for (
      let code = text.charCodeAt(end);
      code !== this.delimiter && code !== LINE_FEED;
      code = text.charCodeAt(++end)
    ) {
      if (code === TAB && this.delimiter === SPACE) break;
    }
    this.cell = quoted + text.slice(from, end);
    return end;
  }

  /** Text beyond the last column is a remark that spilled over. A number there means that the row has slipped. */
  private refuseExtraNumber(): void {
    if (Number.isNaN(parseNumber(this.cell.trim()))) return;
    throw new InputError(
      `line ${this.line} has more values than the ${this.table.width} columns that are named. ` +
        "Name every column, and put quotes round any number that holds the delimiter.",
    );
  }
}
