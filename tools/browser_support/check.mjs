// Fails if the project in the current folder uses a feature that one of its oldest browsers lacks.
import { globSync, readFileSync } from "node:fs";
import { relative, sep } from "node:path";
import { lacking } from "./data.mjs";
import { markupUses } from "./markup.mjs";
import { scriptUses } from "./scripts.mjs";
import { bundledStyleUses, styleUses } from "./styles.mjs";

const ALLOWED = "tools/browser_support/allowed.json";
const READERS = [
  ["web/**/*.css", bundledStyleUses],
  // The guides' sheet is served as it is written.
  ["src/winnable/site/guides/pages/*.css", styleUses],
  ["src/winnable/games/*/guide.md", markupUses],
  ["src/winnable/site/{templates,guides/pages}/**/*.{html,md}", markupUses],
];

function findUses() {
  const uses = READERS.flatMap(([pattern, read]) =>
    globSync(pattern).flatMap((file) =>
      read(readFileSync(file, "utf8")).map((use) => ({ ...use, file })),
    ),
  );
  return [...scriptUses(globSync("web/**/tsconfig.json")), ...uses].map((use) => ({
    ...use,
    file: relative(".", use.file).replaceAll(sep, "/"),
  }));
}

function findGaps() {
  return findUses()
    .map((use) => ({ ...use, browsers: lacking(use.feature, use.prefixes) }))
    .filter((use) => use.browsers.length);
}

function readAllowances() {
  return JSON.parse(readFileSync(ALLOWED, "utf8")).flatMap(({ features, file, why }) =>
    features.map((feature) => ({ feature, file, why })),
  );
}

function allows({ feature, file }, gap) {
  return gap.feature === feature && (!file || gap.file === file);
}

const gaps = findGaps();
const allowances = readAllowances();
const faults = new Set([
  ...gaps
    .filter((gap) => !allowances.some((allowance) => allows(allowance, gap)))
    .map((gap) => `${gap.file}:${gap.line}: ${gap.feature} is not in ${gap.browsers.join(", ")}`),
  ...allowances
    .filter((allowance) => !gaps.some((gap) => allows(allowance, gap)))
    .map(({ feature }) => `${ALLOWED}: ${feature} no longer needs to be allowed`),
  ...allowances
    .filter(({ why }) => !why)
    .map(({ feature }) => `${ALLOWED}: ${feature} needs a reason`),
]);

for (const fault of faults) console.log(fault);
console.log(
  faults.size ? "See docs/browsers.md." : "The oldest browsers have what the page needs.",
);
process.exitCode = faults.size ? 1 : 0;
