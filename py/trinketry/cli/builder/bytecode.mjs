// Runs bytecode.py in Pyodide, because only the browser's own Python writes bytecode that it can read.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [source, output, cache] = process.argv.slice(2);
// With a fixed hash seed, the same source always gives the same bytes. Column numbers are a fifth of the
// download, and of no use in a traceback that has no source to point into.
const python = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
for (const [name, folder] of Object.entries({ source, output, cache })) python.mountNodeFS(`/${name}`, folder);
try {
  python.runPython(readFileSync(new URL("bytecode.py", import.meta.url), "utf8"), { filename: "bytecode.py" });
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
