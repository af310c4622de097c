// Makes one small module of module.js and what it imports from npm, for the browsers in least.json.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const [source, output] = process.argv.slice(2);
const least = JSON.parse(readFileSync(join(source, "least.json")));
await build({
  stdin: { contents: readFileSync(join(source, "module.js")), resolveDir: process.cwd() },
  outfile: join(output, "module.js"),
  target: Object.entries(least).map(([browser, version]) => browser.replace("safari_", "") + version),
  bundle: true,
  format: "esm",
  minify: true,
  legalComments: "none", // licences.txt has them in full.
});
