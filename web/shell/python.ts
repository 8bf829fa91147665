// Starts MicroPython on the project's own source files.

import { asset, fetchJson, once } from "./assets";
import { storage } from "./storage";

type Sources = Record<string, string>;

interface Interpreter {
  FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
  pyimport(name: string): { App(store: typeof storage, indexes: string): App };
}

interface App {
  handle(request: string): string;
}

export interface Python {
  handle(request: string): string;
  /** Resolves once the modules that play itself does not need have arrived. */
  extras(): Promise<void>;
}

function install(interpreter: Interpreter, sources: Sources): void {
  for (const [path, text] of Object.entries(sources)) {
    interpreter.FS.mkdirTree(`/lib/${path}`.replace(/\/[^/]*$/, ""));
    interpreter.FS.writeFile(`/lib/${path}`, text);
  }
}

async function startInterpreter(): Promise<Interpreter> {
  const { loadMicroPython } = await import(asset("micropython.js"));
  return loadMicroPython({ url: asset("micropython.wasm"), pystack: 8192, heapsize: 4 << 20 });
}

export async function startPython(): Promise<Python> {
  const [interpreter, core] = await Promise.all([
    startInterpreter(),
    fetchJson<{ sources: Sources; indexes: string }>("core.json"),
  ]);
  install(interpreter, core.sources);
  const app = interpreter.pyimport("winnable.app.app").App(storage, core.indexes);
  return {
    handle: (request) => app.handle(request),
    extras: once(async () => install(interpreter, await fetchJson<Sources>("extras.json"))),
  };
}
