import { createWriter } from "../../formats/write.js";
import { type Batch, type Written, writeResults } from "./batches.js";
import type { Job } from "./job.js";

const REQUESTS_AT_ONCE = 3;

/** Where batches are labelled. */
export interface Engine {
  /** Names the model, so that a rerun with another one is not taken as done. */
  model: string;
  /** How many batches to keep under way. */
  capacity: number;
  run(batch: Batch): Promise<Written>;
  close(): Promise<void>;
}

export async function remoteEngine(job: Job, url: string, model?: string): Promise<Engine> {
  const { remoteLabeling } = await import("../../cloud/remote.js");
  const label = remoteLabeling(url, { ...job.options, model });
  const writer = await createWriter(job.format, job.writerOptions);
  return {
    model: `${url} ${model}`,
    capacity: REQUESTS_AT_ONCE,
    run: async ({ items }) => writeResults(await label(items), writer),
    close: async () => {},
  };
}
