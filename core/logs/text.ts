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
  const encoding = head[0] === 0xfe ? "utf-16be" : name.toLowerCase().replace(/-sig$|-(?=[lb]e$)/, "");
  return { path, head, headText: new TextDecoder(encoding).decode(head), encoding };
}

const bytesOf = ({ path }: Source): AsyncIterable<Buffer> => createReadStream(path, { highWaterMark: CHUNK_BYTES });

/** The file's text, a piece at a time. */
export async function* textOf(source: Source): AsyncGenerator<string> {
  const decoder = new TextDecoder(source.encoding);
  for await (const bytes of bytesOf(source)) {
    yield decoder.decode(bytes, { stream: true });
  }
}

async function* utf8Of(source: Source): AsyncGenerator<Buffer> {
  if (source.encoding === "utf-8") yield* bytesOf(source);
  else for await (const text of textOf(source)) yield Buffer.from(text);
}

/** The file as UTF-8, in pieces of whole lines, each with its line end. A DOS end-of-file mark ends a line too. */
export async function* linesOf(source: Source): AsyncGenerator<Buffer> {
  let rest: Buffer = Buffer.alloc(0);
  for await (const piece of utf8Of(source)) {
    for (let at = piece.indexOf(0x1a); at >= 0; at = piece.indexOf(0x1a, at)) piece[at] = 0x0a;
    // A carriage return at the very end may be half of a line end.
    const end = piece.lastIndexOf("\n") + 1 || piece.subarray(0, -1).lastIndexOf("\r") + 1;
    if (end > 0) yield Buffer.concat([rest, piece.subarray(0, end)]);
    rest = end > 0 ? piece.subarray(end) : Buffer.concat([rest, piece]);
    checkLimit("characters in a line", rest.length);
  }
  if (rest.length) yield Buffer.concat([rest, Buffer.from("\n")]);
}

/** About how many lines the file has, found without decoding it. It stops counting once past `enough`. */
export async function countLines(source: Source, enough: number): Promise<number> {
  const lineEnd = source.headText.includes("\n") ? 0x0a : 0x0d;
  let lines = 1;
  for await (const bytes of bytesOf(source)) {
    for (let at = bytes.indexOf(lineEnd); at >= 0; at = bytes.indexOf(lineEnd, at + 1)) lines++;
    if (lines > enough) break;
  }
  return lines;
}
