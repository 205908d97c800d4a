export const ENGINE_NAMES = ["cpu"] as const;
export type EngineName = (typeof ENGINE_NAMES)[number];

/** Runs functions written in TensorFlow.js ops. */
export interface Engine {
  name: EngineName;
}
