import { InputError } from "../../domain/errors.ts";
import type { Recipe } from "../../domain/recipe.ts";
import type { OutlierCount, SmoothingPreview, SmoothingTable } from "../../domain/smoothing.ts";
import { findChannel, type NumberChannel } from "../../domain/well.ts";
import { wholeGrid } from "../../pipeline/pieces.ts";
import * as preview from "../../pipeline/preview.ts";
import type { Grid } from "../../prepare/grid.ts";
import type { Task, TaskContext } from "./task.ts";

type Preparation = Recipe["preparation"];
type Sigmas = Pick<Preparation, "outlierSigmas">;

async function gridFor(id: string, { wells }: TaskContext): Promise<Grid> {
  const [well] = await wells([id]);
  return wholeGrid(well);
}

function channelIn(grid: Grid, key: string): NumberChannel {
  const channel = findChannel(grid, key);
  if (channel?.kind !== "number") throw new InputError(`${grid.name} has no such channel of numbers. Choose another.`);
  return channel;
}

export const previewSmoothing: Task<{ well: string; key: string; preparation: Preparation }, SmoothingPreview> = async (
  input,
  context,
) => {
  const grid = await gridFor(input.well, context);
  return preview.previewSmoothing(grid, channelIn(grid, input.key), input.preparation);
};

export const compareSmoothing: Task<{ well: string; key: string } & Sigmas, SmoothingTable> = async (
  input,
  context,
) => {
  const grid = await gridFor(input.well, context);
  return preview.compareSmoothing([{ grid, channel: channelIn(grid, input.key) }], input.outlierSigmas);
};

export const countOutliers: Task<{ well: string } & Sigmas, OutlierCount[]> = async (input, context) =>
  preview.countOutliers(await gridFor(input.well, context), input.outlierSigmas);
