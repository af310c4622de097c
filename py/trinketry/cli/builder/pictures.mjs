// Draws each NAME-WIDTH.svg as a PNG of that width, with the fonts that lie beside it.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Resvg } from "@resvg/resvg-js";

const [source, output] = process.argv.slice(2);
for (const name of readdirSync(source).filter((name) => name.endsWith(".svg"))) {
  const picture = new Resvg(readFileSync(join(source, name)), {
    fitTo: { mode: "width", value: Number(name.match(/(\d+)\.svg$/)[1]) },
    font: { loadSystemFonts: false, fontDirs: [source] },
  });
  writeFileSync(join(output, name.replace(/svg$/, "png")), picture.render().asPng());
}
