import { Pagination } from "@mantine/core";
import { type ReactNode, useMemo, useState } from "react";

/** As many wells as can be read side by side, and a control that turns to the others. */
export function useWellPages(names: string[], perPage = 3): { shown: string[]; pager: ReactNode } {
  const [wanted, setPage] = useState(1);
  const wells = [...new Set(names)];
  const total = Math.ceil(wells.length / perPage);
  const page = Math.min(wanted, total);
  const key = JSON.stringify(wells.slice((page - 1) * perPage, page * perPage));
  return {
    shown: useMemo(() => JSON.parse(key), [key]),
    pager: total > 1 && (
      <Pagination
        size="xs"
        mr={6}
        withControls={false}
        total={total}
        value={page}
        onChange={setPage}
        getItemProps={(number) => ({ "aria-label": `Wells, page ${number}` })}
      />
    ),
  };
}
