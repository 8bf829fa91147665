// Bundles the page into the folder named on the command line.
import { readdirSync, readFileSync } from "node:fs";
import { build } from "esbuild";
import oldest from "./browsers.json" with { type: "json" };

const common = {
  outdir: process.argv[2],
  bundle: true,
  minify: true,
  charset: "utf8",
  target: ["es2022", ...Object.entries(oldest).map(([browser, version]) => browser + version)],
  logLevel: "warning",
};

/** The interpreter's loader makes a slow debugging check at every call inside the interpreter. */
const withoutTableCheck = {
  name: "without-table-check",
  setup: ({ onLoad }) =>
    onLoad({ filter: /micropython\.mjs$/ }, ({ path }) => {
      const parts = readFileSync(path, "utf8").split(/assert\(wasmTable\.get\([^"]*"[^"]*"\),/);
      if (parts.length !== 2) throw new Error("the loader has changed: look for its table check");
      return { contents: parts.join("") };
    }),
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
    { in: "web/styles/coach.css", out: "coach" },
    ...workers.map((name) => ({ in: `web/workers/${name}`, out: name.replace(".ts", "") })),
  ],
});

await build({
  ...common,
  format: "esm",
  entryPoints: [
    { in: "@micropython/micropython-webassembly-pyscript", out: "micropython" },
    { in: "web/coach/coach.ts", out: "coach" },
    { in: "web/shell/paste-box.ts", out: "paste" },
  ],
  // The interpreter imports these only under Node.
  external: ["module", "path", "url", "fs"],
  // The interpreter's loader takes an Android WebView's "Version/4.0" for Safari 4, and refuses it.
  define: { "navigator.userAgent": '""' },
  plugins: [withoutTableCheck],
});
