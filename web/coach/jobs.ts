// Does the one job that the coach wants done, dropping whichever came before it.

import type { Job, SearchResult } from "../protocol";
import { fetchJson } from "../shell/assets";
import { FAILED, Solver } from "./solver";

const NOTHING: SearchResult = { verdict: "unknown", moves: "" };

async function readProof(file: string, deal: number): Promise<SearchResult> {
  try {
    const moves = (await fetchJson<Record<number, string>>(file))[deal];
    return moves ? { verdict: "winnable", moves } : NOTHING;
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

  run(job: Job | null): void {
    if (job?.id === this.wanted) return;
    this.wanted = job?.id;
    this.solver.run(job?.work.kind === "search" ? { ...job.work, id: job.id } : null);
    if (!job) return;
    const { id, work } = job;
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
