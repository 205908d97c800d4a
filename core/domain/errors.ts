/** A failure that the user can mend. Its message names the file or setting, the cause, and what to do. */
export class InputError extends Error {
  override name = "InputError";
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
