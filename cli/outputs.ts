import { type BigIntStats, constants, existsSync } from "node:fs";
import { access, readdir, realpath, stat, writeFile } from "node:fs/promises";
import { dirname, extname, join } from "node:path";
import { InputError } from "../core/domain/errors.ts";
import { type Content, ifMissing, onDisk, writeAtomically } from "../core/project/disk.ts";
import { holdsModel } from "../core/project/model-file.ts";
import { isProjectFile } from "../core/project/project.ts";

/** Writes the whole output, or leaves its path as it was. */
export type Output = (content: Content) => Promise<void>;

/** The files that a path stands for: itself, or for a folder all that it holds. */
const filesAt = async (path: string): Promise<string[]> =>
  (await readdir(path, { recursive: true }).catch(() => [""])).map((name) => join(path, name));

async function isAmong({ ino, dev }: BigIntStats, inputs: (string | undefined)[]): Promise<boolean> {
  const files = await Promise.all(inputs.filter((input) => input !== undefined).map(filesAt));
  const found = await Promise.all(files.flat().map((file) => stat(file, { bigint: true }).catch(() => null)));
  return found.some((input) => input?.ino === ino && input.dev === dev);
}

const refusal = (path: string, cause: string): InputError => new InputError(`Cannot write ${path}. ${cause}`);

/**
 * Call this before the work, so that a bad path fails at once and not after an hour's training.
 * `inputs` are the files and folders that the command reads. None can be the output, under any name.
 */
export function prepareOutput(path: string, inputs: (string | undefined)[]): Promise<Output> {
  return onDisk("write", path, async () => {
    const found = await stat(path, { bigint: true }).catch(ifMissing(null));
    if (found?.isDirectory() || /[\\/]$|^$/.test(path)) throw refusal(path, "It is a folder: name a file.");
    // A pipe or device, such as /dev/stdout, is written to and never replaced.
    if (found && !found.isFile()) return (content) => onDisk("write", path, () => writeFile(path, content));

    const target = found ? await realpath(path) : path;
    if (!existsSync(dirname(target))) throw refusal(path, `The folder ${dirname(path)} does not exist.`);
    await access(dirname(target), constants.W_OK);
    if (found) {
      if (await isAmong(found, inputs)) throw refusal(path, "It is one of the inputs: choose another name.");
      if (isProjectFile(target)) throw refusal(path, "It is part of a project: choose another name.");
      await access(target, constants.W_OK);
    }
    return (content) => writeAtomically(target, content);
  });
}

/** A model replaces only a model: `--out *.csv` would otherwise destroy the first log. */
export async function prepareModelOutput(path: string, inputs: (string | undefined)[]): Promise<Output> {
  const output = await prepareOutput(path, inputs);
  const found = await stat(path).catch(ifMissing(null));
  if (found?.isFile() && found.size > 0 && !(await holdsModel(path))) {
    throw refusal(path, "It exists and is not a model file: choose another name.");
  }
  return output;
}

/** The format that a file's name ends in. `otherwise` names another way to give it. */
export function formatOf<Format extends string>(path: string, formats: readonly Format[], otherwise = ""): Format {
  const format = formats.find((each) => extname(path).toLowerCase() === `.${each}`);
  if (format) return format;
  throw new InputError(`Cannot tell the format of ${path}. End its name in .${formats.join(", .")}${otherwise}.`);
}
