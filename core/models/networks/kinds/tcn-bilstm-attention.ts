import { attention } from "../layers/attention.ts";
import { tcn } from "../layers/convolution.ts";
import { type Design, dropout, repeat } from "../layers/layer.ts";
import { bilstm } from "../layers/lstm.ts";

export const tcnBilstmAttention: Design = {
  layers: ({ units, layers, convolutions, kernel }) => [
    tcn(units, kernel, convolutions),
    dropout,
    ...repeat(layers, [bilstm(units)]),
    attention,
  ],
};
