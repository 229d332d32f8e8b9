import type { Item } from "../../formats/items.js";
import { labelItems } from "../../formats/label-item.js";
import type { OutputFormat } from "../../formats/names.js";
import { checkAgainstModel, type JobOptions } from "../../formats/options.js";
import { createWriter, type WriterOptions } from "../../formats/write.js";
import { load } from "../../index.js";
import type { ObjectStore } from "../../store/store.js";
import { type Written, writeResults } from "./batches.js";

/** What any thread needs to turn items into output. */
export interface Job {
  options: JobOptions;
  format: OutputFormat;
  writerOptions: WriterOptions;
}

export interface StartedJob {
  model: string;
  run(items: Item[]): Written;
}

export async function startJob(store: ObjectStore, { options, format, writerOptions }: Job): Promise<StartedJob> {
  const labeler = await load(store, { layers: options.layers });
  checkAgainstModel(labeler, options);
  const writer = await createWriter(format, writerOptions);
  return { model: labeler.model, run: (items) => writeResults(labelItems(labeler, items, options), writer) };
}
