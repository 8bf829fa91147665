// Runs the table's geometry in Node: `node geometry.mjs FUNCTION`, with a JSON list of argument
// lists on standard input, prints the list of results.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const contents = ["layout", "spread", "drop"].map((name) => `export * from "./${name}";`).join("");
const resolveDir = fileURLToPath(new URL("../../web/table", import.meta.url));
const [bundle] = buildSync({
  stdin: { contents, resolveDir },
  bundle: true,
  format: "esm",
  write: false,
}).outputFiles;
const { layOut, leaveRoom, noticeRoom, spread, landing } = await import(
  `data:text/javascript,${encodeURIComponent(bundle.text)}`
);

function place(piles, width, height, leftHanded, others = {}, reserved = 0) {
  const preferences = { leftHanded, stockPlace: "top", ...others };
  const whole = layOut(piles, width, height, preferences);
  const layout = leaveRoom(whole, piles, reserved, preferences);
  const spreads = piles.map((pile) => [pile.name, spread(pile, layout)]);
  return { ...layout, notices: noticeRoom(whole, piles), piles: Object.fromEntries(spreads) };
}

const run = { place, landing }[process.argv[2]];
const calls = JSON.parse(readFileSync(0, "utf8"));
console.log(JSON.stringify(calls.map((call) => run(...call) ?? null)));
