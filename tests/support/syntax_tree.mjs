// Prints the syntax tree of its input as JSON, for compatibility.py. The argument is "css" or an ECMAScript year.
import { readFileSync } from "node:fs";

// Each parser is imported only when needed, since that takes longer than most parses.
async function parse(text, language) {
  if (language === "css") {
    const cssTree = await import("css-tree");
    return cssTree.toPlainObject(cssTree.parse(text, { parseCustomProperty: true }));
  }
  const acorn = await import("acorn");
  return acorn.parse(text, { ecmaVersion: Number(language), sourceType: "module" });
}

try {
  const tree = await parse(readFileSync(0, "utf8"), process.argv[2]);
  console.log(JSON.stringify(tree, (_, value) => (typeof value === "bigint" ? String(value) : value)));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
