// Starts MicroPython on the project's own source files.

import { addTexts, type Texts } from "../messages/say";
import type { Arrival, Call, Moment, Reply, Request } from "../protocol";
import { ownAttempt, readLink } from "./address";
import { asset, fetchJson, once } from "./assets";
import { levelsOf, loadFirstDeals } from "./deals";
import { storage } from "./storage";

type Sources = Record<string, string>;

interface Interpreter {
  FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
  pyimport(name: string): {
    App(store: typeof storage, levels: typeof levelsOf, arrival: string): App;
  };
}

/** `App` in src/winnable/app/app.py. */
interface App {
  first_reply: string;
  handle(call: string): string;
}

export interface Python {
  firstReply: Reply;
  handle(request: Request, elapsed: number): Reply;
  /** Resolves once what the coach and the dialogs need has arrived. */
  extras(): Promise<void>;
  /** Resolves once the readers of pasted deals have too. */
  readers(): Promise<unknown>;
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

function moment(): Moment {
  return { now: Date.now(), random: Math.floor(Math.random() * 2 ** 30) };
}

/** Opens the game that the address asks for, or else the one that this tab had. */
export async function startPython(): Promise<Python> {
  const link = readLink();
  const { key, games } = ownAttempt();
  const firstDeals = () => loadFirstDeals([link.game?.toLowerCase(), ...games]);
  const [interpreter, core] = await Promise.all([
    startInterpreter(),
    fetchJson<Sources>("core.json"),
    firstDeals(),
  ]);
  // Another tab may have chosen a game meanwhile.
  await firstDeals();
  install(interpreter, core);
  const later = (name: string) =>
    once(async () => {
      const { sources, texts } = await fetchJson<{ sources: Sources; texts: Texts }>(name);
      install(interpreter, sources);
      addTexts(texts);
    });
  const [extras, readers] = [later("extras.json"), later("readers.json")];
  // A game on a real table is among them (see src/winnable/app/arrival.py).
  if (link.deal?.includes("??") || key.startsWith("real-")) await extras();
  const arrival = JSON.stringify({ link, key, ...moment() } satisfies Arrival);
  const app = interpreter.pyimport("winnable.app.app").App(storage, levelsOf, arrival);
  return {
    firstReply: JSON.parse(app.first_reply),
    handle: (request, elapsed) =>
      JSON.parse(app.handle(JSON.stringify({ request, elapsed, ...moment() } satisfies Call))),
    extras,
    readers: () => Promise.all([extras(), readers()]),
  };
}
