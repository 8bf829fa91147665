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

/** The interpreter's loader is a debugging build for any host. These are cut out of it. */
const UNNEEDED = [
  // A slow check at every call inside the interpreter.
  /assert\(wasmTable\.get\([^"]*"[^"]*"\),/,
  // What every other check calls. `pure` below drops those calls.
  /function assert\(condition,text\)\{[^}]*\}/,
  // Two long lists of names, kept only to tell a programmer that they are not exported.
  /\[[\w",]+\]\.forEach\(function\(sym\)\{unexportedRuntimeSymbol\(sym\)\}\)/,
  /\[[\w",]+\]\.forEach\(unexportedRuntimeSymbol\)/,
  // Files that are fetched as they are read.
  /createLazyFile\(parent,.*?(?=absolutePath\(\))/,
];

const trimmedLoader = {
  name: "trimmed-loader",
  setup: ({ onLoad }) =>
    onLoad({ filter: /micropython\.mjs$/ }, ({ path }) => {
      let contents = readFileSync(path, "utf8");
      for (const pattern of UNNEEDED) {
        const parts = contents.split(pattern);
        if (parts.length !== 2) throw new Error(`the loader has changed: look for ${pattern}`);
        contents = parts.join("");
      }
      return { contents };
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
    { in: "web/shell/record-dialogs.ts", out: "records" },
    { in: "web/shell/paste-box.ts", out: "paste" },
    { in: "web/shell/feedback.ts", out: "feedback" },
  ],
  // The interpreter imports these only under Node.
  external: ["module", "path", "url", "fs"],
  define: {
    // The loader takes an Android WebView's "Version/4.0" for Safari 4, and refuses it.
    "navigator.userAgent": '""',
    // This drops what it does under Node.
    "globalThis.process": "undefined",
    process: "undefined",
  },
  pure: ["assert"],
  plugins: [trimmedLoader],
});
