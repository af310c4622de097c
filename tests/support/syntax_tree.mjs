// Prints the syntax tree of its input as JSON, for compatibility.py. The argument is "css" or an ECMAScript year.
import { readFileSync } from "node:fs";
import * as acorn from "acorn";
import * as cssTree from "css-tree";

const [language] = process.argv.slice(2);
const text = readFileSync(0, "utf8");
try {
  const tree =
    language === "css"
      ? cssTree.toPlainObject(cssTree.parse(text, { parseCustomProperty: true }))
      : acorn.parse(text, { ecmaVersion: Number(language), sourceType: "module" });
  console.log(JSON.stringify(tree, (_, value) => (typeof value === "bigint" ? String(value) : value)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
