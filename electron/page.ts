import { readdir, readFile } from "node:fs/promises";
import { join, sep } from "node:path";
import { lookup } from "mrmime";
import { PAGE_HEADERS } from "../core/workbench/page-headers.ts";

export const SCHEME = "rop";
export const PAGE_URL = `${SCHEME}://workbench/`;

/** Answers the custom protocol with the files in `folder`. It lists them first, and never joins a request's path. */
export async function pageHandler(folder: string): Promise<(request: Request) => Promise<Response>> {
  const files = new Map([[PAGE_URL, join(folder, "index.html")]]);
  async function list(path: string): Promise<void> {
    for (const entry of await readdir(join(folder, path), { withFileTypes: true })) {
      const inner = join(path, entry.name);
      if (entry.isDirectory()) await list(inner);
      else files.set(PAGE_URL + inner.replaceAll(sep, "/"), join(folder, inner));
    }
  }
  await list("");

  return async ({ url }) => {
    const file = files.get(url.split(/[?#]/)[0]);
    if (!file) return new Response("Not found", { status: 404 });
    const headers = { ...PAGE_HEADERS, "Content-Type": lookup(file) ?? "application/octet-stream" };
    return new Response(await readFile(file), { headers });
  };
}
