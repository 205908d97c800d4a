import { partOf } from "../domain/progress.ts";
import type { Recipe } from "../domain/recipe.ts";
import type { Evaluation, RunResult } from "../domain/results.ts";
import type { Well } from "../domain/well.ts";
import type { Runtime } from "../models/model.ts";
import { namesOf, type Piece } from "../prepare/split.ts";
import { evaluatePieces } from "./evaluate.ts";
import { type Experience, type Fit, fitRecipe } from "./fit.ts";
import { piecesOf } from "./pieces.ts";
import type { TrainedModel } from "./trained.ts";

export interface Run {
  result: RunResult;
  model: TrainedModel;
}

/** Scores a recipe on held-out rows, and then fits it to all the wells. */
export async function trainRun(wells: Well[], recipe: Recipe, runtime: Runtime): Promise<Run> {
  const pieces = piecesOf(wells);
  const scoring = recipe.split.kind === "leave-one-out" ? wells.length / (wells.length + 1) : 0.5;
  const { evaluation, fit } = await evaluatePieces(pieces, recipe, {
    ...runtime,
    report: partOf(runtime.report, 0, scoring),
  });
  const report = partOf(runtime.report, scoring, 1, "Training on all wells");
  const { model, fitted, prepared } = await fitRecipe(
    pieces,
    recipe,
    { ...runtime, report },
    experienceOf(fit, evaluation),
  );
  const result: RunResult = {
    recipe,
    model: recipe.model,
    wells: model.wells,
    simulated: model.simulated,
    inputs: model.inputs,
    leftOut: prepared.leftOut,
    outliersRemoved: prepared.outliersRemoved,
    members: fitted.members ?? [],
    evaluation,
    notes: [...repeatNotes(pieces), ...prepared.notes],
  };
  return { result, model };
}

function experienceOf({ fitted, heldOut }: Fit, { forecasts }: Evaluation): Experience {
  const best = fitted.epochs.toSorted((left, right) => left.validation - right.validation).at(0);
  const tested = forecasts.map(({ measured, rop }) => ({
    measured: measured.filter(Number.isFinite),
    predicted: rop.filter((_, row) => Number.isFinite(measured[row])),
  }));
  return { epochs: best?.number ?? 1, heldOut: [...heldOut, ...tested] };
}

function repeatNotes(pieces: Piece[]): string[] {
  return [...new Set(pieces.map(({ group }) => group))]
    .map((group) => namesOf(pieces.filter((piece) => piece.group === group)))
    .filter((names) => names.length > 1)
    .map((names) => `${names.join(" and ")} repeat each other, so they were kept on one side of every split.`);
}
