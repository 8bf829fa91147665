// Runs searches on kernel.wasm: a JSON list of jobs on standard input, their outcomes on output.
import { readFileSync } from "node:fs";

const PAGE = 65536;
const RUNNING = 0;
const WARM_UP_SECONDS = 0.3;

const [path, megabytes] = process.argv.slice(2);
const { instance } = await WebAssembly.instantiate(readFileSync(path));
const kernel = instance.exports;

const text = kernel.memory.buffer.byteLength;
const arena = text + PAGE;
const size = megabytes * 2 ** 20;
kernel.memory.grow(1 + size / PAGE);
const bytes = Buffer.from(kernel.memory.buffer);

function cpuSeconds() {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1e6;
}

function search({ game, position, line, number }) {
  const positionAt = text + bytes.write(`${game}\0`, text);
  const lineAt = positionAt + bytes.write(`${position}\0`, positionAt);
  let status;
  if (line === null) {
    status = kernel.wn_begin(arena, size, text, positionAt, number);
  } else {
    bytes.write(`${line}\0`, lineAt);
    status = kernel.wn_shorten(arena, size, text, positionAt, lineAt, number);
  }
  while (status === RUNNING) status = kernel.wn_run(arena, 50_000);
  const moves = kernel.wn_line(arena);
  return [status, bytes.toString("latin1", moves, bytes.indexOf(0, moves)), kernel.wn_nodes(arena)];
}

const jobs = JSON.parse(readFileSync(0, "utf8"));
const warm = cpuSeconds() + WARM_UP_SECONDS;
for (const job of jobs) {
  if (cpuSeconds() < warm) search(job);
}
const started = cpuSeconds();
const outcomes = jobs.map(search);
console.log(JSON.stringify({ outcomes, seconds: cpuSeconds() - started }));
