/** A failure that the user can mend. Its message names the file or setting, the cause, and what to do. */
export class InputError extends Error {
  override name = "InputError";
}

/** How a job ends when the user stops it. It is no fault, and needs no message. */
export class Cancelled extends Error {
  override name = "Cancelled";
  override message = "Cancelled.";
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));

/** An error as it crosses between processes, where its class would be lost. */
export interface Failure {
  name: string;
  message: string;
}

export const toFailure = (error: unknown): Failure => ({
  name: error instanceof Error ? error.name : "Error",
  message: messageOf(error),
});

export function fromFailure({ name, message }: Failure): Error {
  if (name === "InputError") return new InputError(message);
  return name === "Cancelled" ? new Cancelled() : Object.assign(new Error(message), { name });
}
