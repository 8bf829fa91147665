// Runs the search kernel (see its kernel.h) in slices, so that a new message can end a search.

import type {
  AdviceJob,
  Preparation,
  Report,
  Result,
  SearchJob,
  WorkerJob,
} from "../coach/worker-messages";

declare const self: DedicatedWorkerGlobalScope;

/** What the fair player is asked about, and where it works. */
type Subject = readonly [
  arena: number,
  size: number,
  game: number,
  view: number,
  network: number,
  networkSize: number,
  budget: number,
];

interface Kernel {
  memory: WebAssembly.Memory;
  wn_begin(arena: number, size: number, game: number, position: number, rulesOff: number): number;
  wn_shorten(
    arena: number,
    size: number,
    game: number,
    position: number,
    line: number,
    budget: number,
  ): number;
  wn_advise(...values: [...Subject, wantsOdds: number]): number;
  wn_weigh(...values: [...Subject, line: number]): number;
  wn_option(arena: number, index: number): number;
  wn_run(arena: number, nodes: number): number;
  wn_nodes(arena: number): number;
  wn_line(arena: number): number;
}

const [RUNNING, WON, UNWINNABLE, OUT_OF_MEMORY, ADVISED] = [0, 1, 2, 3, 5];
const PAGE = 2 ** 16;
const MOST_BYTES = 128 * 2 ** 20;
/** The arena that advice needs, and a megabyte beyond it for the network. */
const ADVICE_MEGABYTES = 65;
const SLICE_NODES = 4000;
const SLICE_MS = 4;
const REPORT_MS = 250;

/** The kernel, with a page for text above its own data, and above that the arena. */
class Machine {
  private readonly text: number;
  private readonly arena: number;

  constructor(private readonly kernel: Kernel) {
    this.text = kernel.memory.buffer.byteLength;
    this.arena = this.text + PAGE;
  }

  /** Decides a position and shortens its line, yielding between slices. */
  *search(job: SearchJob): Generator<void, Result> {
    const { kernel, arena } = this;
    const size = this.reserve(job.megabytes);
    const game = this.text;
    const position = this.write(game, job.game);
    const line = this.write(position, job.position);
    let moves = job.seed;
    if (!moves) {
      const status = yield* this.run(kernel.wn_begin(arena, size, game, position, 0), job.nodes);
      if (status !== WON)
        return { verdict: status === UNWINNABLE ? "unwinnable" : "unknown", moves, chance: 0 };
      moves = this.line();
    }
    this.write(line, moves);
    const begun = kernel.wn_shorten(arena, size, game, position, line, job.shorten);
    const status = yield* this.run(begun, Number.POSITIVE_INFINITY);
    return { verdict: "winnable", moves: status === WON ? this.line() : moves, chance: 0 };
  }

  /** Advises on a view or weighs a line, yielding between slices. */
  *advise(job: AdviceJob, network: Uint8Array): Generator<void, Result> {
    const { kernel, arena } = this;
    const size = this.reserve(ADVICE_MEGABYTES) - network.length;
    const game = this.text;
    const view = this.write(game, job.game);
    const line = this.write(view, job.view);
    this.write(line, job.line);
    const weights = arena + size;
    new Uint8Array(kernel.memory.buffer).set(network, weights);
    const subject: Subject = [arena, size, game, view, weights, network.length, job.budget];
    const begun = job.line ? kernel.wn_weigh(...subject, line) : kernel.wn_advise(...subject, 1);
    const status = yield* this.run(begun, Number.POSITIVE_INFINITY);
    if (status !== ADVISED)
      return { verdict: status === OUT_OF_MEMORY ? "unknown" : "failed", moves: "", chance: 0 };
    const options = [];
    for (;;) {
      const chance = kernel.wn_option(arena, options.length);
      if (chance < 0) return { verdict: "advised", moves: "", chance: 0, ...options[0], options };
      options.push({ moves: this.line(), chance });
    }
  }

  private *run(begun: number, nodes: number): Generator<void, number> {
    let status = begun;
    while (status === RUNNING && this.kernel.wn_nodes(this.arena) < nodes) {
      yield;
      status = this.kernel.wn_run(this.arena, SLICE_NODES);
    }
    return status;
  }

  /** Grows the memory to hold an arena, and returns the arena's size. */
  private reserve(megabytes: number): number {
    const { memory } = this.kernel;
    const end = Math.min(this.arena + megabytes * 2 ** 20, MOST_BYTES);
    if (end > memory.buffer.byteLength) memory.grow((end - memory.buffer.byteLength) / PAGE);
    return end - this.arena;
  }

  /** Writes a C string, and returns the address that follows it. */
  private write(at: number, text: string): number {
    const bytes = new TextEncoder().encode(`${text}\0`);
    new Uint8Array(this.kernel.memory.buffer, at, this.arena - at).set(bytes);
    return at + bytes.length;
  }

  private line(): string {
    const bytes = new Uint8Array(this.kernel.memory.buffer, this.kernel.wn_line(this.arena));
    return new TextDecoder().decode(bytes.subarray(0, bytes.indexOf(0)));
  }
}

async function load(file: string): Promise<Machine> {
  const response = await fetch(file);
  // Not streamed: some static hosts give WebAssembly the wrong media type.
  const { instance } = await WebAssembly.instantiate(await response.arrayBuffer());
  return new Machine(instance.exports as unknown as Kernel);
}

// A browser without vector instructions refuses the first.
const loading = load("kernel.wasm")
  .catch((error) =>
    error instanceof WebAssembly.CompileError ? load("kernel-plain.wasm") : undefined,
  )
  .catch(() => undefined);
const networks = new Map<string, Promise<Uint8Array>>([["", Promise.resolve(new Uint8Array())]]);
let wanted: WorkerJob | null = null;

async function fetchNetwork(file: string): Promise<Uint8Array> {
  const response = await fetch(file);
  if (!response.ok) throw new Error(`${file} did not load`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Fetches a file of weights until it has once arrived. */
function networkIn(file: string): Promise<Uint8Array> {
  const network = networks.get(file) ?? fetchNetwork(file);
  networks.set(file, network);
  network.catch(() => networks.delete(file));
  return network;
}

function report(message: Report): void {
  self.postMessage(message);
}

/** Lets any waiting message in. A timer would idle for milliseconds. */
function letMessagesIn(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = () => resolve(port1.close());
  });
}

async function work(job: WorkerJob): Promise<void> {
  const machine = await loading;
  if (!machine) throw new Error("the kernel did not load");
  const search =
    job.kind === "advise" ? machine.advise(job, await networkIn(job.network)) : machine.search(job);
  let rested = performance.now();
  let reported = rested;
  while (wanted === job) {
    const slice = search.next();
    if (slice.done) return report({ id: job.id, result: slice.value });
    const now = performance.now();
    if (now - reported > REPORT_MS) {
      reported = now;
      report({ id: job.id });
    }
    if (now - rested > SLICE_MS) {
      await letMessagesIn();
      rested = performance.now();
    }
  }
}

self.onmessage = ({ data: job }: MessageEvent<WorkerJob | Preparation | null>) => {
  if (job?.kind === "prepare") return void networkIn(job.network);
  wanted = job;
  const result: Result = { verdict: "failed", moves: "", chance: 0 };
  if (job) work(job).catch(() => report({ id: job.id, result }));
};
