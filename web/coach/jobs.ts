// Does the one job that the coach wants done, dropping whichever came before it.

import type { Job, SearchResult } from "../protocol";
import { fetchJson } from "../shell/assets";
import { FAILED, Solver } from "./solver";

const NOTHING: SearchResult = { verdict: "unknown", moves: "", chance: 0 };

async function readProof(file: string, deal: number): Promise<SearchResult> {
  try {
    const moves = (await fetchJson<Record<number, string>>(file))[deal];
    return moves ? { verdict: "winnable", moves, chance: 0 } : NOTHING;
  } catch {
    return FAILED;
  }
}

export class Jobs {
  private wanted: number | undefined;
  private readonly solver = new Solver((id, result) => this.finish(id, result));
  // A message comes back sooner than a timer, and still lets input and painting go first.
  private readonly nextTask = new MessageChannel();

  constructor(private readonly done: (job: number, result: SearchResult) => void) {
    this.nextTask.port1.onmessage = ({ data }) => this.finish(data, NOTHING);
  }

  run(job: Job | null, network: string): void {
    this.solver.prepare(network);
    if (job?.id === this.wanted) return;
    this.wanted = job?.id;
    if (!job) return void this.solver.run(null);
    const { id, work } = job;
    this.solver.run(work.kind === "search" || work.kind === "advise" ? { ...work, id } : null);
    if (work.kind === "paint") this.nextTask.port2.postMessage(id);
    if (work.kind === "proof") {
      void readProof(work.file, work.deal).then((result) => this.finish(id, result));
    }
  }

  private finish(id: number, result: SearchResult): void {
    if (id !== this.wanted) return;
    this.wanted = undefined;
    this.done(id, result);
  }
}
