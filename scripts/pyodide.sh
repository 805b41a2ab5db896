#!/usr/bin/env bash
# Builds the wheel for Pyodide and JupyterLite into dist/, and tests it under node.
# It needs micromamba, gcc and npm. The toolchains go to the folder given, or to target/pyodide.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=$(realpath -m "${1:-target/pyodide}")

# These belong together: micropip takes only a wheel with its Pyodide's platform and Python. That
# platform names Emscripten 5.0.3, which conda-forge lacks. Emscripten only links the module here,
# and puts none of its libraries in it, so an earlier one serves. The tests below are the proof.
pyodide=314.0.8 micropip=0.11.1 platform=2026_0 python=3.14 emscripten=4.0.9 rust=1.93.1

create() {
  [ -d "$tools/$1" ] || micromamba create --quiet --yes -c conda-forge -p "$tools/$1" "${@:2}"
}
create rust "rust=$rust" rust-std-wasm32-unknown-emscripten
create em "emscripten=$emscripten" "python=$python"
"$tools/em/bin/python" -m venv "$tools/venv"
"$tools/venv/bin/pip" install --quiet "maturin>=1.9,<2"
# Later versions of Hypothesis are not pure Python.
"$tools/venv/bin/pip" install --quiet --upgrade --target "$tools/site" \
  "micropip==$micropip" pytest hypothesis==6.140.0
npm install --silent --prefix "$tools" "pyodide@$pyodide"

# Without -Bsymbolic, emcc fails with "invalid export name". Above -O1, its linker passes options
# that the Binaryen of this Emscripten package lacks. Rust still optimises in full.
rm -rf "$tools/wheel"
PATH="$tools/rust/bin:$PATH:$tools/em/bin" CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_LINKER=gcc \
  MATURIN_PYEMSCRIPTEN_PLATFORM_VERSION=$platform \
  "$tools/venv/bin/maturin" build --release --locked --target wasm32-unknown-emscripten \
  --target-dir "$tools/target" --interpreter "python$python" --out "$tools/wheel" \
  -- -C link-arg=-Wl,-Bsymbolic -C link-arg=-O1
mkdir -p dist
cp "$tools"/wheel/*.whl dist

NODE_PATH="$tools/node_modules" node - "$tools"/wheel/*.whl "$tools/site" <<'END'
const [wheel, site] = process.argv.slice(2);
require("pyodide").loadPyodide().then(async (pyodide) => {
  pyodide.mountNodeFS("/site", site);
  pyodide.mountNodeFS("/project", ".");
  // As the guide says: the wheel lies in the notebook's folder.
  const name = require("path").basename(wheel);
  pyodide.FS.writeFile(name, require("fs").readFileSync(wheel));
  await pyodide.runPythonAsync(`
import sys
sys.path.append("/site")
sys.dont_write_bytecode = True
import micropip
await micropip.install("emfs:${name}")`);
  process.exitCode = pyodide.runPython(`
import os
os.chdir("/project")
import pytest
int(pytest.main("-q -o addopts= --exhaustive --capture=sys -p no:faulthandler -p no:cacheprovider".split()))`);
});
END
