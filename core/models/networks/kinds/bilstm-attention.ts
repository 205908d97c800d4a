import { attention } from "../layers/attention.ts";
import { type Design, dropout, repeat } from "../layers/layer.ts";
import { bilstm } from "../layers/lstm.ts";

export const bilstmAttention: Design = {
  layers: ({ units, layers }) => [...repeat(layers, [bilstm(units)]), attention, dropout],
};
