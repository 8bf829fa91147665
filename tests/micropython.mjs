// Reads `sources` and `code` as JSON on standard input, and runs the code on MicroPython.
import { readFileSync } from "node:fs";
import { json } from "node:stream/consumers";
import { loadMicroPython } from "../src/winnable/site/_built/micropython.js";

const { sources, code } = await json(process.stdin);
// The loader is the page's, so it can only fetch, and Node does not fetch files.
const wasm = readFileSync(new URL("../src/winnable/site/_built/micropython.wasm", import.meta.url));
const url = `data:application/wasm;base64,${wasm.toString("base64")}`;
// As in web/shell/python.ts.
const python = await loadMicroPython({ url, pystack: 8192, heapsize: 4 << 20 });
for (const [path, text] of Object.entries(sources)) {
  python.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
  python.FS.writeFile(`/lib/${path}`, text);
}
try {
  python.runPython(code);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
