import { tcn } from "../layers/convolution.ts";
import { type Design, dropout, flatten, repeat } from "../layers/layer.ts";
import { bilstm } from "../layers/lstm.ts";

export const tcnBilstm: Design = {
  layers: ({ units, layers, convolutions, kernel }) => [
    tcn(units, kernel, convolutions),
    dropout,
    ...repeat(layers, [bilstm(units)]),
    flatten,
  ],
};
