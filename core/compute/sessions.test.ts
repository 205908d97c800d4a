import * as tf from "@tensorflow/tfjs-core";
import { InferenceSession } from "onnxruntime-node";
import { afterEach, expect, it, vi } from "vitest";
import type { Program } from "./engine.ts";
import "./engines.ts";
import { OnnxStore } from "./onnx-store.ts";
import { Sessions } from "./sessions.ts";

afterEach(() => vi.restoreAllMocks());

const times = (factor: number): Program => ({
  key: `times ${factor}`,
  run: ([x]) => ({ results: [tf.mul(x, factor)] }),
});
const two = [{ shape: [], data: Float32Array.of(2) }];
const newSessions = () => new Sessions(() => ({ intraOpNumThreads: 1 }));

it("keeps a dozen sessions of a hundred, and frees none that a caller is waiting on", async () => {
  const created = vi.spyOn(InferenceSession, "create");
  const released = vi.spyOn(InferenceSession.prototype, "release");
  const sessions = newSessions();
  const factors = Array.from({ length: 100 }, (_, factor) => factor);
  const results = await Promise.all(factors.map((factor) => new OnnxStore(sessions, two).run(times(factor))));
  expect(results.map(([[product]]) => product)).toEqual(factors.map((factor) => 2 * factor));
  expect(created.mock.calls.length - released.mock.calls.length).toBe(12);
});

it("compiles a program once for tables of any length", async () => {
  const created = vi.spyOn(InferenceSession, "create");
  const sessions = newSessions();
  const pick: Program = { key: "pick", run: ([table], [row]) => ({ results: [tf.gather(table, row)] }) };
  for (const rows of [1, 5, 300]) {
    const table = { shape: [rows, 1], data: new Float32Array(rows).map((_, row) => row), anyLength: true };
    const [[last]] = await new OnnxStore(sessions, [table]).run(pick, [{ shape: [1], data: Int32Array.of(rows - 1) }]);
    expect(last).toBe(rows - 1);
  }
  expect(created).toHaveBeenCalledOnce();
});

it("goes on after a program that cannot be traced", async () => {
  const store = new OnnxStore(newSessions(), two);
  await expect(store.run({ key: "cosine", run: ([x]) => ({ results: [tf.cos(x)] }) })).rejects.toThrow(/Cos/);
  expect(await store.run(times(3))).toEqual([Float32Array.of(6)]);
});
