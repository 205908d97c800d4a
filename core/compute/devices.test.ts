import { expect, it } from "vitest";
import { deviceOf } from "./devices.ts";

const vulkan = (adapter: string) => `[Vulkan Loader] DRIVER:     Using "${adapter}" with driver: "/usr/lib/libvk.so"\n`;
const CUDA =
  "Created device /job:localhost/device:GPU:0 with 7000 MB memory:  -> device: 0, name: Quadro T2, pci bus id: 0";

it("calls a software adapter no GPU, and makes no claim for one that is not named", () => {
  expect(deviceOf("webgpu", vulkan("Radeon 780M"))).toEqual({ device: "Radeon 780M", gpu: true });
  expect(deviceOf("webgpu", vulkan("SwiftShader Device (Subzero)")).gpu).toBe(false);
  expect(deviceOf("webgpu", vulkan("llvmpipe (LLVM 19.1.7, 256 bits)")).gpu).toBe(false);
  expect(deviceOf("webgpu", "").gpu).toBeNull();
});

it("believes TensorFlow's own word on whether it uses a card", () => {
  expect(deviceOf("tensorflow", CUDA, true)).toEqual({ device: "Quadro T2", gpu: true });
  expect(deviceOf("tensorflow", CUDA, false).gpu).toBe(false);
});
