// What pyscript.toml names as the interpreter. PyScript would start Pyodide only after loading itself, its
// plugins and a database; this hands it one that has been starting all that while.
let python;

export const version = "trinketry";

export function provide(starting) {
  python = starting;
}

export function loadPyodide() {
  return python;
}
