// Carries requests to the Python, and its replies to whoever listens.

import { sentence, words } from "../messages/say";
import type { Reply, Request, State } from "../protocol";
import { announce, notify } from "./notices";
import type { Python } from "./python";
import { elapsed } from "./stopwatch";

type Listener = (reply: Reply, before: State | undefined, request?: Request) => void;

export class Page {
  state: State;
  private readonly listeners: Listener[] = [];

  constructor(private readonly python: Python) {
    this.state = python.firstReply.state as State;
  }

  /** Shows the game that the page has opened with. Call it once all listeners are added. */
  start(): void {
    elapsed();
    this.show(this.python.firstReply, undefined);
  }

  /** Has every listener draw the same state again, as after a change of language. */
  showAgain(): void {
    this.show({ state: this.state }, this.state);
  }

  /** Resolves once these games can be opened. */
  games(names: string[]): Promise<unknown> {
    return this.python.games(names);
  }

  /** Resolves once requests to all but `paste` can be sent. `play` and `menu` always can. */
  extras(): Promise<void> {
    return this.python.extras();
  }

  /** Resolves once requests to `paste` can be sent. */
  readers(): Promise<unknown> {
    return this.python.readers();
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
  send(request: Request): Reply {
    const reply = this.python.handle(request, elapsed());
    const before = this.state;
    this.state = reply.state ?? before;
    this.show(reply, before, request);
    return reply;
  }

  private show(reply: Reply, before: State | undefined, request?: Request): void {
    if (reply.said?.length) announce(reply.said.map(sentence).join(" "));
    for (const notice of reply.notices ?? []) notify(words(notice));
    for (const listener of this.listeners) listener(reply, before, request);
  }
}
