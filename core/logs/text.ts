import { createReadStream } from "node:fs";
import { detect } from "jschardet";
import { checkLimit } from "./limits.ts";

/** A file being read. */
export interface Source {
  path: string;
  /** Its first bytes. */
  head: Uint8Array;
  /** Those bytes as text. */
  headText: string;
  encoding: string;
}

const HEAD_BYTES = 1 << 17;
const CHUNK_BYTES = 1 << 18;

/** The encodings that logs come in. A header of a few words is too little to tell them from all the others. */
const ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "gb18030", "windows-1252"];

export async function openSource(path: string): Promise<Source> {
  const head = Buffer.concat(await createReadStream(path, { end: HEAD_BYTES - 1 }).toArray());
  const name = detect(head, { detectEncodings: ENCODINGS }).encoding ?? "utf-8";
  // As the decoder spells it. The detector calls both byte orders "UTF-16" where there is a mark.
  const encoding = head[0] === 0xfe ? "utf-16be" : name.replace(/-sig$|-(?=[lb]e$)/i, "");
  return { path, head, headText: new TextDecoder(encoding).decode(head), encoding };
}

/** The file's text, a piece at a time. */
export async function* textOf({ path, encoding }: Source): AsyncGenerator<string> {
  const decoder = new TextDecoder(encoding);
  for await (const bytes of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
    yield decoder.decode(bytes, { stream: true });
  }
}

/** The file's text in pieces of whole lines, each ended by a line feed. A DOS end-of-file mark counts as a line end. */
export async function* linesOf(source: Source): AsyncGenerator<string> {
  // eslint-disable-next-line no-control-regex
  const otherEnds = /\r\n?|\x1a/g;
  let rest = "";
  for await (const piece of textOf(source)) {
    // A carriage return at the very end may be half of a line end.
    const end = Math.max(piece.lastIndexOf("\n"), piece.lastIndexOf("\r", piece.length - 2)) + 1;
    if (end > 0) yield [rest, piece.slice(0, end)].join("").replace(otherEnds, "\n");
    rest = end > 0 ? piece.slice(end) : rest + piece;
    checkLimit("characters in a line", rest.length);
  }
  if (rest) yield `${rest}\n`.replace(otherEnds, "\n");
}

/** About how many lines the file has, found without decoding it. It stops counting once past `enough`. */
export async function countLines({ path, headText }: Source, enough: number): Promise<number> {
  const lineEnd = headText.includes("\n") ? 0x0a : 0x0d;
  let lines = 1;
  for await (const bytes of createReadStream(path, { highWaterMark: CHUNK_BYTES })) {
    for (let at = bytes.indexOf(lineEnd); at >= 0; at = bytes.indexOf(lineEnd, at + 1)) lines++;
    if (lines > enough) break;
  }
  return lines;
}
