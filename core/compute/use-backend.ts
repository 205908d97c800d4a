import * as tf from "@tensorflow/tfjs-core";

/** TensorFlow.js has one current backend a process. A switch to one that starts synchronously takes effect at once. */
export function useBackend(name: string): void {
  if (tf.getBackend() !== name) void tf.setBackend(name);
}
