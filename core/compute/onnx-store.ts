import { Tensor } from "onnxruntime-node";
import type { Program, Store, Values } from "./engine.ts";
import type { Sessions } from "./sessions.ts";
import { inputName, outputName } from "./trace/onnx.ts";

const tensorOf = ({ data, shape }: Values): Tensor =>
  data instanceof Int32Array ? new Tensor("int32", data, shape) : new Tensor("float32", data, shape);

/** Holds ONNX Runtime's tensors, and feeds each call's updates to the next wherever the session left them. */
export class OnnxStore implements Store {
  readonly #sessions: Sessions;
  readonly #held: Values[];
  readonly #tensors: Tensor[];

  constructor(sessions: Sessions, held: Values[]) {
    this.#sessions = sessions;
    this.#held = held;
    this.#tensors = held.map(tensorOf);
  }

  run(program: Program, fed: Values[] = []): Promise<Float32Array[]> {
    return this.#sessions.with(program, this.#held, fed, async ({ session, updates }) => {
      const inputs = [...this.#tensors, ...fed.map(tensorOf)];
      const named = await session.run(Object.fromEntries(inputs.map((tensor, at) => [inputName(at), tensor])));
      const outputs = session.outputNames.map((_, at) => named[outputName(at)]);
      const replaced = this.#tensors.splice(program.firstUpdated ?? 0, updates, ...outputs.slice(0, updates));
      for (const tensor of replaced) tensor.dispose();
      return outputs.slice(updates).map(({ data }) => data as Float32Array);
    });
  }

  free(): void {
    for (const tensor of this.#tensors.splice(0)) tensor.dispose();
  }
}
