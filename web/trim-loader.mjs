// An esbuild plugin. The interpreter's loader is a debugging build for any host, and this cuts out
// what the page does not use.
import { readFileSync } from "node:fs";

/** These are cut out. */
const UNNEEDED = [
  // A slow check at every call inside the interpreter.
  /assert\(wasmTable\.get\([^"]*"[^"]*"\),/,
  // What every other check calls. `pure` in bundle.mjs drops those calls.
  /function assert\(condition,text\)\{[^}]*\}/,
  // Two long lists of names, kept only to tell a programmer that they are not exported.
  /\[[\w",]+\]\.forEach\(function\(sym\)\{unexportedRuntimeSymbol\(sym\)\}\)/,
  /\[[\w",]+\]\.forEach\(unexportedRuntimeSymbol\)/,
  // Files that are fetched as they are read.
  /createLazyFile\(parent,.*?(?=absolutePath\(\))/,
];

export const trimmedLoader = {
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
