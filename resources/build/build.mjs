import { build } from "esbuild";

await build({
  entryPoints: { rop: "cli/main.ts" },
  outdir: "dist",
  bundle: true,
  splitting: true,
  format: "esm",
  platform: "node",
  external: ["onnxruntime-node", "@tensorflow/tfjs-node-gpu", "pdfkit", "bullmq"],
  // Bundled CommonJS libraries call `require` for Node's own modules.
  banner: {
    js: 'import { createRequire as makeRequire } from "node:module"; const require = makeRequire(import.meta.url);',
  },
});
