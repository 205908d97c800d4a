// onnxruntime-node's install script downloads CUDA libraries from outside npm, and fails the install where it cannot.
// So the package is not a dependency: its JavaScript is bundled, and its native libraries are copied beside that.
import { constants, cpSync, existsSync, readFileSync } from "node:fs";

const LIBRARIES = "bin/napi-v6";

/** A package that is packed or published may be installed on any system. Anything else runs where it is built. */
const forAnySystem = ["pack", "publish"].includes(process.env.npm_command);

export function copyOnnxruntime() {
  const part = forAnySystem ? "" : `${process.platform}/${process.arch}`;
  const from = `node_modules/onnxruntime-node/${LIBRARIES}/${part}`;
  // It has no build for Intel Macs, where trees and physics still run.
  if (existsSync(from)) cpSync(from, `dist/onnxruntime/${part}`, { recursive: true, mode: constants.COPYFILE_FICLONE });
}

export const bundleOnnxruntime = {
  name: "onnxruntime",
  setup(build) {
    build.onLoad({ filter: /onnxruntime-node[\\/]dist[\\/]binding\.js$/ }, ({ path }) => {
      const [before, after] = readFileSync(path, "utf8").split(`require(\`../${LIBRARIES}/`);
      if (!after) throw new Error("onnxruntime-node has changed how it loads its library.");
      // `requireBeside` is from the bundle's banner. esbuild would try to bundle what a plain `require` names.
      return { contents: `${before}requireBeside(\`./onnxruntime/${after}` };
    });
  },
};
