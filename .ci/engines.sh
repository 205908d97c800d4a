#!/usr/bin/env bash
# Runs the engines' tests on all three, without a GPU: webgpu on Chromium's SwiftShader, and tensorflow on
# conda-forge's processor build of libtensorflow. It needs a built checkout, Debian's chromium and micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."

library="${ROP_LIBTENSORFLOW:-${XDG_CACHE_HOME:-$HOME/.cache}/rop-workbench/libtensorflow}"
if [ ! -e "$library/lib/libtensorflow.so" ]; then
  micromamba create --yes --quiet --prefix "$library" --override-channels --channel conda-forge 'libtensorflow=2.19.1=cpu*'
fi

export LD_PRELOAD="$library/lib/libstdc++.so.6"
export LD_LIBRARY_PATH=/usr/lib/chromium
export VK_ICD_FILENAMES=/usr/lib/chromium/vk_swiftshader_icd.json

node dist/rop.js engines --install tensorflow --library "$library"
ROP_ENGINES=cpu,webgpu,tensorflow npx vitest run engines.test
