import { availableParallelism } from "node:os";
import { setImmediate } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import type { Tinypool } from "tinypool";
import { bundledModelFolder } from "../../model/bundled.js";
import { openStore } from "../../store/open.js";
import { workerEntry } from "../../worker-entry.js";
import type { Engine } from "./engines.js";
import { type Job, startJob } from "./job.js";
import { type ModelFiles, recording, share, storeOf } from "./model-files.js";

/** A further thread pays for starting and compiling only with this much more text. */
const POOL_CHARACTERS = 500_000;
/** A thread has this many batches at hand, so that it never waits while the main one is labeling. */
const BATCHES_PER_THREAD = 3;
/** Spare batches keep the threads busy while one that is slow holds up the output. */
const CAPACITY_PER_THREAD = 10;
const YOUNG_GENERATION_MB = 24;
const V8_FLAGS = [
  // By V8's own setting, each thread would let some 100 MB of garbage gather.
  "--heap-growing-percent=30",
  // V8 would take a batch's objects for long-lived ones, and put them where they are slow to collect.
  "--no-allocation-site-pretenuring",
  // Less inlining shortens the seconds of compiling at a thread's start.
  "--max-inlined-bytecode-size-cumulative=200",
];

async function startPool(files: ModelFiles, job: Job, size: number): Promise<Tinypool> {
  const { Tinypool } = await import("tinypool");
  return new Tinypool({
    ...workerEntry("label", import.meta.url),
    workerData: { files, job },
    // Threads are added as batches wait, and then stay.
    minThreads: 1,
    maxThreads: size,
    idleTimeout: 60_000,
    concurrentTasksPerWorker: BATCHES_PER_THREAD,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
  });
}

export interface LocalOptions {
  model?: string;
  threads?: number;
  /** The size of the input, as far as it is known beforehand. */
  bytes: number;
}

/** Labels on this thread and, if the input is large, on `threads` − 1 others as well. */
export async function localEngine(job: Job, options: LocalOptions): Promise<Engine> {
  const { model = bundledModelFolder(), threads = availableParallelism(), bytes } = options;
  for (const flag of V8_FLAGS) setFlagsFromString(flag);
  const files: ModelFiles = new Map();
  let here = await startJob(recording(await openStore(model), files), job);
  let pool: Promise<Tinypool> | undefined;
  let turn: Promise<void> = Promise.resolve();
  let seen = 0;
  let inPool = 0;

  async function spreadOut(): Promise<Tinypool> {
    here = await startJob(storeOf(share(files)), job);
    return startPool(files, job, threads - 1);
  }

  return {
    model: here.model,
    capacity: 2 + CAPACITY_PER_THREAD * (threads - 1),
    async run({ items, characters }) {
      seen += characters;
      const worthwhile = Math.min(threads - 1, Math.floor(Math.max(seen, bytes) / POOL_CHARACTERS));
      if (worthwhile > 0) pool ??= spreadOut();
      // A turn of the event loop for each batch, in which finished ones are counted and written.
      turn = turn.then(() => pool).then(() => setImmediate());
      await turn;
      if (!pool || inPool >= BATCHES_PER_THREAD * worthwhile) return here.run(items);
      inPool++;
      return (await pool).run(items).finally(() => inPool--);
    },
    close: async () => (await pool)?.destroy(),
  };
}
