// Runs the Python on standard input in Pyodide, with FOLDER/app.zip, and with FOLDER/library.zip for a library.
import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const [folder] = process.argv.slice(2);
const python = await loadPyodide({
  stdLibURL: `${folder}/library.zip`,
  env: { PYTHONPATH: "/app.zip" },
  fsInit: async (FS) => FS.writeFile("/app.zip", readFileSync(`${folder}/app.zip`)),
  // Enough of a page for PyScript's package, and ours, to be imported.
  jsglobals: { JSON, Object, Reflect, document: { querySelector() {} }, window: {} },
});
python.registerJsModule("polyscript", {
  config: { type: "py" }, js_modules: {}, lazy_py_modules: {}, storage: {}, workers: {},
});
python.registerJsModule("_pyscript", { PyWorker: {}, js_import: {} });
try {
  python.runPython(readFileSync(0, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
