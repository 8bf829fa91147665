// Bundles the page into the folder named on the command line.
import { readdirSync } from "node:fs";
import { build } from "esbuild";
import oldest from "./browsers.json" with { type: "json" };
import { trimmedLoader } from "./trim-loader.mjs";

const common = {
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["es2022", ...Object.entries(oldest).map(([browser, version]) => browser + version)],
  logLevel: "warning",
};

const workers = readdirSync("web/workers").filter((name) => name.endsWith(".worker.ts"));

await build({
  ...common,
  format: "iife",
  entryPoints: [
    { in: "web/main.ts", out: "page" },
    { in: "web/rescue.ts", out: "rescue" },
    { in: "web/guide.ts", out: "guide" },
    { in: "web/styles/page.css", out: "page" },
    { in: "web/styles/extras.css", out: "extras" },
    ...workers.map((name) => ({ in: `web/workers/${name}`, out: name.replace(".ts", "") })),
  ],
});

await build({
  ...common,
  format: "esm",
  entryPoints: [
    { in: "@micropython/micropython-webassembly-pyscript", out: "micropython" },
    { in: "web/coach/coach.ts", out: "coach" },
    { in: "web/shell/record-dialogs.ts", out: "records" },
    { in: "web/shell/paste-box.ts", out: "paste" },
    { in: "web/shell/feedback.ts", out: "feedback" },
  ],
  // Under Node too, where the tests run it, the loader takes the page's path.
  define: { "globalThis.process": "undefined" },
  pure: ["assert"],
  plugins: [trimmedLoader],
});
