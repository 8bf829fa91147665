// Reads `sources` and `code` as JSON on standard input, and runs the code on MicroPython.
import { json } from "node:stream/consumers";
import { loadMicroPython } from "@micropython/micropython-webassembly-pyscript";

const { sources, code } = await json(process.stdin);
// As in web/shell/python.ts.
const python = await loadMicroPython({ pystack: 8192, heapsize: 4 << 20 });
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
