import { convolution } from "../layers/convolution.ts";
import { type Design, relu, repeat } from "../layers/layer.ts";
import { stackedLstm } from "./lstm.ts";

export const cnnLstm: Design = {
  layers: (size) => [
    ...repeat(size.convolutions, [convolution(size.units, size.kernel), relu]),
    ...stackedLstm.layers(size),
  ],
};
