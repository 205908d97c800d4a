import { type Design, dropout, lastStep, repeat } from "../layers/layer.ts";
import { lstm } from "../layers/lstm.ts";

export const stackedLstm: Design = {
  layers: ({ units, layers }) => [...repeat(layers - 1, [lstm(units), dropout]), lstm(units), lastStep, dropout],
};
