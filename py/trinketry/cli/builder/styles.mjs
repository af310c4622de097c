// Rewrites style.css for the browsers in least.json: named breakpoints, nesting, light-dark() and prefixes.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Features, transform } from "lightningcss";

const [source, output] = process.argv.slice(2);
const least = JSON.parse(readFileSync(join(source, "least.json")));
const targets = Object.fromEntries(
  Object.entries(least).map(([browser, version]) => {
    const [major, minor = 0] = version.split(".");
    return [browser === "safari_ios" ? "ios_saf" : browser, (major << 16) | (minor << 8)];
  }),
);
const { code } = transform({
  filename: "style.css",
  code: readFileSync(join(source, "style.css")),
  targets,
  drafts: { customMedia: true },
  include: Features.MediaQueries, // Keeps min-width and max-width, where it would write the newer ranges.
});
writeFileSync(join(output, "style.css"), code);
