// Carries requests to the Python, and its replies to whoever listens.

import { announce, notify } from "./notices";
import type { Reply, Requests, State } from "./protocol";
import type { Python } from "./python";
import { lap } from "./stopwatch";

type Listener = (reply: Reply, before: State | undefined) => void;

export class Page {
  private current: State | undefined;
  private readonly listeners: Listener[] = [];

  constructor(private readonly python: Python) {}

  get state(): State {
    if (!this.current) throw new Error("no game is open yet");
    return this.current;
  }

  /** Resolves once requests other than `play.*` and `menu.*` can be sent. */
  extras(): Promise<void> {
    return this.python.extras();
  }

  /** Hears every reply, with the state that stood before it. */
  listen(listener: Listener): void {
    this.listeners.push(listener);
  }

  /** Hears every new state. */
  watch(watcher: (state: State, before: State | undefined) => void): void {
    this.listen(({ state }, before) => state && watcher(state, before));
  }

  /** Makes a request, and shows its outcome before returning. */
  send<K extends keyof Requests>(name: K, given: Requests[K]): Reply {
    const luck = Math.floor(Math.random() * 2 ** 30);
    const request = { do: name, with: given, lap: lap(), now: Date.now(), luck };
    const reply: Reply = JSON.parse(this.python.handle(JSON.stringify(request)));
    const before = this.current;
    this.current = reply.state ?? before;
    if (reply.said) announce(reply.said);
    for (const notice of reply.notices ?? []) notify(notice);
    for (const listener of this.listeners) listener(reply, before);
    return reply;
  }
}
