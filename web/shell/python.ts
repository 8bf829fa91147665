// Starts MicroPython on the project's own source files.

import type { Arrival, Call, Moment, Reply, Request } from "../protocol";
import { ownAttempt, readLink } from "./address";
import { asset, fetchJson, once } from "./assets";
import { fetchGame, likelyGame, type Sources } from "./games";
import { moreWords } from "./language";
import { storage } from "./storage";

interface Interpreter {
  FS: { mkdirTree(path: string): void; writeFile(path: string, text: string): void };
  pyimport(name: string): {
    App(store: typeof storage, levelsOf: (game: string) => string, arrival: string): App;
  };
}

/** `App` in src/winnable/app/app.py. */
interface App {
  awaited: string;
  first_reply: string;
  arrive(): void;
  handle(call: string): string;
}

export interface Python {
  firstReply: Reply;
  handle(request: Request, elapsed: number): Reply;
  /** Resolves once these games can be opened. */
  games(names: string[]): Promise<unknown>;
  /** Resolves once what the coach and the dialogs need has arrived, with every game's rules. */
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
export async function startPython(words: Promise<void>): Promise<Python> {
  const link = readLink();
  const { key, game } = ownAttempt();
  const likely = likelyGame([link.game?.toLowerCase(), game]);
  const [interpreter, core] = await Promise.all([
    startInterpreter(),
    fetchJson<Sources>("core.json"),
    fetchGame(likely),
    words,
  ]);
  install(interpreter, core);
  const levels = new Map<string, string>();
  const loadGame = async (name: string) => {
    const file = await fetchGame(name);
    if (!file || levels.has(name)) return;
    install(interpreter, file.sources);
    levels.set(name, file.levels);
  };
  await loadGame(likely);
  const later = (name: string) =>
    once(async () => {
      const [sources] = await Promise.all([fetchJson<Sources>(name), moreWords()]);
      install(interpreter, sources);
    });
  const [extras, readers] = [later("extras.json"), later("readers.json")];
  // A game on a real table is among them (see src/winnable/app/arrival.py).
  if (link.deal?.includes("??") || key.startsWith("real-")) await extras();
  const arrival = JSON.stringify({ link, key, ...moment() } satisfies Arrival);
  const levelsOf = (name: string) => levels.get(name) ?? "";
  const app = interpreter.pyimport("winnable.app.app").App(storage, levelsOf, arrival);
  // The link was refused, say, or another tab has chosen a game meanwhile.
  while (app.awaited) {
    await loadGame(app.awaited);
    app.arrive();
  }
  return {
    firstReply: JSON.parse(app.first_reply),
    handle: (request, elapsed) =>
      JSON.parse(app.handle(JSON.stringify({ request, elapsed, ...moment() } satisfies Call))),
    games: (names) => Promise.all(names.map(loadGame)),
    extras,
    readers: () => Promise.all([extras(), readers()]),
  };
}
