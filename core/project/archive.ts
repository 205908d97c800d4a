import { readFile, stat } from "node:fs/promises";
import { crc32 } from "node:zlib";
import { z } from "zod";
import { InputError } from "../domain/errors.ts";
import { ARRAY_KINDS, bytesOf } from "../domain/typed-arrays.ts";
import { onDisk, writeAtomically } from "./disk.ts";

/*
 * The one container for what a project keeps, little-endian throughout:
 *
 *   8-byte signature | format version | CRC-32 of all else | 64-bit length of the text | JSON text | arrays
 *
 * The text and each array are padded to 8 bytes. In the text, {"$array": [kind, length]} stands for the next array and
 * {"$number": "NaN"} for a number that JSON lacks. Arrays are written and read in place, without a copy, and nothing is
 * compressed, so a file never takes much more memory than its size.
 */

export const FORMAT_VERSION = 1;
const HEAD = 24;
const LONGEST_TEXT = 32 * 2 ** 20;

export interface Format<Value> {
  /** Eight ASCII characters. */
  signature: string;
  /** Such as "model file". */
  noun: string;
  largestBytes: number;
  schema: z.ZodType<Value>;
}

const padded = (length: number): number => Math.ceil(length / 8) * 8;
const checksum = (head: Uint8Array, body: Uint8Array[]): number =>
  [head.subarray(0, 12), head.subarray(16, HEAD), ...body].reduce((sum, piece) => crc32(piece, sum), 0);
const arrayMark = z.tuple([
  z
    .int()
    .min(0)
    .max(ARRAY_KINDS.length - 1),
  z.int().min(0),
]);

export const newerVersion = (source: string, version: number): InputError =>
  new InputError(
    `${source} comes from a newer ROP Workbench (format ${version}; this one reads ${FORMAT_VERSION}). Update to open it.`,
  );

/** The file's bytes, in pieces that share memory with `value`. */
export function encodeArchive<Value>(format: Format<Value>, value: Value): Uint8Array[] {
  const arrays: Uint8Array[] = [];
  const text = JSON.stringify(value, (_key, item: unknown) => {
    if (typeof item === "number" && !Number.isFinite(item)) return { $number: String(item) };
    if (!ArrayBuffer.isView(item)) return item;
    arrays.push(bytesOf(item));
    const kind = ARRAY_KINDS.findIndex((Kind) => item instanceof Kind);
    return { $array: [kind, item.byteLength / ARRAY_KINDS[kind].BYTES_PER_ELEMENT] };
  });
  const body = [Buffer.from(text), ...arrays]
    .flatMap((piece) => [piece, new Uint8Array(padded(piece.length) - piece.length)])
    .filter((piece) => piece.length > 0);
  const head = Buffer.alloc(HEAD);
  head.write(format.signature, "latin1");
  head.writeUInt32LE(FORMAT_VERSION, 8);
  head.writeBigUInt64LE(BigInt(body[0].length), 16);
  head.writeUInt32LE(checksum(head, body), 12);
  const size = body.reduce((sum, piece) => sum + piece.length, HEAD);
  if (size > format.largestBytes || body[0].length > LONGEST_TEXT) throw tooLarge(format, `The ${format.noun}`);
  return [head, ...body];
}

const tooLarge = ({ noun, largestBytes }: Format<unknown>, source: string): InputError =>
  new InputError(`${source} is too large. A ${noun} holds at most ${Math.round(largestBytes / 2 ** 20)} MB.`);

function parseBody(file: Buffer): unknown {
  const length = Number(file.readBigUInt64LE(16));
  if (length > LONGEST_TEXT) throw new RangeError("The text is too long");
  if (checksum(file, [file.subarray(HEAD)]) !== file.readUInt32LE(12)) throw new RangeError("The checksum differs");
  let offset = HEAD + padded(length);
  return JSON.parse(file.toString("utf8", HEAD, HEAD + length), (_key, item) => {
    if (item?.$number !== undefined) return Number(item.$number);
    if (item?.$array === undefined) return item;
    const [kind, count] = arrayMark.parse(item.$array);
    const array = new ARRAY_KINDS[kind](file.buffer as ArrayBuffer, file.byteOffset + offset, count);
    offset += padded(array.byteLength);
    if (offset > file.length) throw new RangeError("An array runs past the end");
    return array;
  });
}

/** `source` names the file in messages. */
function decodeArchive<Value>(format: Format<Value>, file: Buffer, source: string): Value {
  if (file.length === 0) throw new InputError(`${source} is empty.`);
  if (!format.signature.startsWith(file.toString("latin1", 0, 8))) {
    throw new InputError(`${source} is not a ${format.noun} of ROP Workbench.`);
  }
  if (file.length >= HEAD && file.readUInt32LE(8) > FORMAT_VERSION) throw newerVersion(source, file.readUInt32LE(8));
  try {
    return format.schema.parse(parseBody(file));
  } catch (cause) {
    throw new InputError(`${source} is cut short or damaged. Copy it again, or make it anew.`, { cause });
  }
}

export const writeArchive = async <Value>(format: Format<Value>, path: string, value: Value): Promise<void> =>
  writeAtomically(path, encodeArchive(format, value));

export function readArchive<Value>(format: Format<Value>, path: string, source = path): Promise<Value> {
  return onDisk("read", source, async () => {
    const found = await stat(path);
    if (!found.isFile()) throw new InputError(`${source} is not a file.`);
    if (found.size > format.largestBytes) throw tooLarge(format, source);
    return decodeArchive(format, await readFile(path), source);
  });
}
