import type { ReactNode } from "react";
import { cellText, headingOf, type Table } from "../../core/figures/document.ts";
import { Card } from "./card.tsx";
import { DataTable } from "./data-table.tsx";

/** A report's table on a card, with the digits that the report prints. */
export function DocumentTable({ table }: { table: Table }): ReactNode {
  const { title, columns, rows } = table;
  return (
    <Card title={title} flush>
      <DataTable<Table["rows"][number]>
        label={title}
        rows={rows}
        rowKey={(row) => rows.indexOf(row)}
        columns={columns.map((column, at) => ({
          title: headingOf(column),
          value: (row) => row[at],
          cell: (row) => cellText(row[at], column),
        }))}
      />
    </Card>
  );
}
