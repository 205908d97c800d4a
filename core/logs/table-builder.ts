import type { DateOrder, DecimalMark } from "../domain/reading.ts";
import { ColumnBuilder } from "./column-builder.ts";
import { NotALogError } from "./errors.ts";
import { checkLimit } from "./limits.ts";
import type { ColumnHeading, Table } from "./table.ts";
import { countOf } from "../domain/format.ts";

/** How a spreadsheet's footer starts. */
const SUMMARY = /^(grand |sub)?(totals?|sum|average|avg|mean|median|min(imum)?|max(imum)?|count)\b|^(合计|总计|平均)/i;

/** Streams cells into typed columns. Blank lines, remarks, repeated headers and totals are not rows. */
export class TableBuilder {
  rows = 0;
  readonly width: number;
  private readonly headings: ColumnHeading[];
  private readonly columns: ColumnBuilder[];
  private capacity: number;
  private hasData = false;
  private firstText = "";
  private isSummary = false;
  private readonly skipped = { count: 0, example: "" };

  /** `expectedRows` saves copying where it is known, and refuses too large a file before it is read. */
  constructor(headings: ColumnHeading[], expectedRows = 256, marks: DecimalMark[] = []) {
    this.headings = headings;
    this.width = headings.length;
    checkLimit("channels", this.width);
    this.checkSize(expectedRows);
    this.capacity = expectedRows + 1;
    this.columns = headings.map((_, at) => new ColumnBuilder(this.capacity, marks[at] ?? "point"));
  }

  number(column: number, value: number): void {
    this.columns[column].values[this.rows] = value;
    this.hasData = true;
  }

  blank(column: number): void {
    this.columns[column].values[this.rows] = NaN;
  }

  /** Any cell at all, as the file spells it. */
  text(column: number, cell: string): void {
    const text = cell.trim();
    if (!text) this.blank(column);
    else if (this.columns[column].setText(this.rows, text)) this.hasData = true;
    else if (!this.firstText) {
      this.firstText = text;
      const above = this.columns[column].values[this.rows - 1];
      this.isSummary =
        !this.hasData && SUMMARY.test(text) && (Number.isFinite(above) || this.skipped.count > 0 || column === 0);
    }
  }

  /** Ends a row of which the first `cells` cells were given. */
  endRow(cells: number): void {
    if (this.hasData && !this.isSummary) {
      for (let column = cells; column < this.width; column++) this.blank(column);
      if (++this.rows === this.capacity) this.grow();
    } else if (this.firstText) {
      this.skipped.count++;
      this.skipped.example ||= this.firstText;
      for (const column of this.columns) column.clear(this.rows);
    }
    this.hasData = this.isSummary = false;
    this.firstText = "";
  }

  private grow(): void {
    this.checkSize(this.rows);
    this.capacity = Math.ceil(this.capacity * 1.5);
    for (const column of this.columns) column.grow(this.capacity);
  }

  private checkSize(rows: number): void {
    checkLimit("rows", rows);
    checkLimit("values", rows * this.width);
  }

  finish(dates?: DateOrder): Table {
    if (this.rows === 0) throw new NotALogError("it has a header but no rows of data. Export the log again.");
    this.checkSize(this.rows);
    const { count, example } = this.skipped;
    return {
      rows: this.rows,
      columns: this.columns.map((column, at) => ({ ...this.headings[at], ...column.finish(this.rows, dates) })),
      notes: count
        ? [`Passed over ${countOf(count, "line")} of text or totals, such as "${example.slice(0, 40)}".`]
        : [],
    };
  }
}
