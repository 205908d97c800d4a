import * as tf from "@tensorflow/tfjs-core";
import type { Values } from "../engine.ts";
import { registerGradients } from "../gradients.ts";
import { useBackend } from "../use-backend.ts";
import { addNode, type Edge, type Graph } from "./graph.ts";
import { KERNELS } from "./kernels.ts";

const BACKEND = "onnx-tracer";

/** What stands for a tensor's data. Each tensor has its own, so that none needs its uses counted. */
interface Handle {
  edge: Edge;
}

const edgeOf = ({ dataId }: tf.TensorInfo): Edge => (dataId as Handle).edge;
const infoOf = (edge: Edge): tf.TensorInfo => ({
  dataId: { edge },
  shape: edge.shape,
  dtype: edge.type as tf.DataType,
});

/** A backend that computes nothing. Its kernels add nodes to a graph, and what is written to it becomes a constant. */
class Tracer extends tf.KernelBackend {
  override write(constant: Values["data"], shape: number[]): Handle {
    return { edge: { shape, type: typeOf(constant), constant } };
  }
  override disposeData(): boolean {
    return true;
  }
  override numDataIds(): number {
    return 0;
  }
}

const typeOf = (data: Values["data"]): Edge["type"] => (data instanceof Int32Array ? "int32" : "float32");

tf.registerBackend(BACKEND, () => new Tracer(), 0);
registerGradients();
for (const [kernelName, kernel] of Object.entries(KERNELS)) {
  tf.registerKernel({
    kernelName,
    backendName: BACKEND,
    kernelFunc({ inputs, attrs }) {
      const edges = Object.entries(inputs).map(([name, info]) => [name, edgeOf(info as tf.TensorInfo)]);
      const outputs = kernel(Object.fromEntries(edges), attrs as never).map(infoOf);
      return kernelName === "SplitV" ? outputs : outputs[0];
    },
  });
}

/** The graph of what `run` does to tensors of these shapes, with the backward pass of any gradient that it takes. */
export function trace(run: (inputs: tf.Tensor[]) => tf.Tensor[], like: Values[]): Graph {
  useBackend(BACKEND);
  const inputs = like.map(({ shape, data, anyLength }): Edge => ({ shape, type: typeOf(data), anyLength }));
  let edges: Edge[] = [];
  tf.tidy(() => {
    edges = run(inputs.map((edge) => tf.engine().makeTensorFromTensorInfo(infoOf(edge)))).map(edgeOf);
  });
  // ONNX names a tensor once, so an output that is also an input, a constant or another output needs a copy.
  const outputs = edges.map((edge, at) =>
    edge.source && edges.indexOf(edge) === at ? edge : addNode("Identity", [edge], [edge.shape])[0],
  );
  return { inputs, outputs };
}
