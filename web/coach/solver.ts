// Keeps the solver's worker alive, and gives it one search at a time.

import type { SearchResult } from "../protocol";
import { asset } from "../shell/assets";
import type { Preparation, Report, WorkerJob } from "./worker-messages";

export const FAILED: SearchResult = { verdict: "failed", moves: "", chance: 0 };

/** A worker that the browser has killed sends no event, so a busy one must keep reporting. */
const SILENCE_MS = 3000;
const RESTARTS = 2;
/** WebAssembly never gives memory back, so a worker that needed more than this is replaced. */
const KEPT_MEGABYTES = 32;

export class Solver {
  private worker: Worker | undefined;
  private job: WorkerJob | null = null;
  private restarts = 0;
  private watchdog = 0;
  private prepared = "";

  constructor(private readonly done: (id: number, result: SearchResult) => void) {
    this.start();
  }

  /** Replaces the search under way. With no job the worker idles. */
  run(job: WorkerJob | null): void {
    if (!job && !this.job) return;
    if (this.job?.kind === "search" && this.job.megabytes > KEPT_MEGABYTES) this.stop();
    this.job = job;
    this.restarts = 0;
    this.send();
  }

  /** Has the worker fetch a file of weights, so that the first hint need not wait for it. */
  prepare(network: string): void {
    if (network === this.prepared) return;
    this.prepared = network;
    this.worker?.postMessage({ kind: "prepare", network } satisfies Preparation);
  }

  private start(): void {
    try {
      const worker = new Worker(asset("solver.worker.js"));
      worker.onmessage = ({ data }) => this.hear(data);
      worker.onerror = (event) => {
        event.preventDefault();
        if (worker === this.worker) this.replace();
      };
      this.worker = worker;
    } catch {
      // This browser allows no workers, which the first search will report.
    }
  }

  private send(): void {
    if (this.job && !this.worker) this.start();
    this.worker?.postMessage(this.job);
    this.watch();
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    // A slow connection gets longer to fetch each new worker.
    const patience = this.worker ? SILENCE_MS * 2 ** this.restarts : 0;
    if (this.job) this.watchdog = setTimeout(() => this.replace(), patience);
  }

  private hear({ id, result }: Report): void {
    if (id !== this.job?.id) return;
    if (result?.verdict === "failed") this.replace();
    else if (result) this.finish(id, result);
    else this.watch();
  }

  private stop(): void {
    this.worker?.terminate();
    this.worker = undefined;
  }

  private replace(): void {
    this.stop();
    if (!this.job) return;
    if (this.restarts++ < RESTARTS) this.send();
    else this.finish(this.job.id, FAILED);
  }

  private finish(id: number, { verdict, moves, chance }: SearchResult): void {
    this.run(null);
    this.done(id, { verdict, moves, chance });
  }
}
