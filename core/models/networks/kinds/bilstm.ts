import { type Design, dropout, flatten, repeat } from "../layers/layer.ts";
import { bilstm } from "../layers/lstm.ts";

export const stackedBilstm: Design = {
  layers: ({ units, layers }) => [...repeat(layers, [bilstm(units)]), dropout, flatten],
};
