import { errorRecord, type Item, isError, type Result } from "../formats/items.js";
import { labelItems } from "../formats/label-item.js";
import type { JobOptions } from "../formats/options.js";
import { fileOrigin } from "../formats/readers/reader.js";
import type { Labeler } from "../index.js";
import { RolemarkError } from "../record/errors.js";
import type { Buckets, ResultBody, ResultFacts, Upload } from "./buckets.js";
import type { Outcome } from "./context.js";

export interface Labelled {
  /** JSON Lines, as `rolemark label` writes them. */
  lines: Uint8Array;
  errors: number;
}

const lineOf = (result: Result): Buffer => Buffer.from(`${JSON.stringify(result)}\n`);

export function labelAll(labeler: Labeler, items: Item[], options: JobOptions): Labelled {
  let errors = 0;
  const lines = Array.from(labelItems(labeler, items, options), (result) => {
    if (isError(result)) errors++;
    return lineOf(result);
  });
  return { lines: Buffer.concat(lines), errors };
}

function errorLine(key: string, error: unknown): Buffer {
  return lineOf(errorRecord(error, fileOrigin({ name: key })));
}

/**
 * Stores a result unless its upload is no longer the current one. The stored result is read before the upload is
 * checked, and must be unchanged at the write, so a newer version's result that lands in between is not replaced.
 */
export async function commit(
  buckets: Buckets,
  { key, version }: Upload,
  body: ResultBody,
  facts: Omit<ResultFacts, "uploadVersion">,
): Promise<Outcome> {
  for (;;) {
    const stored = await buckets.currentResult(key);
    if (stored?.uploadVersion === version) return "nothing-to-do";
    if ((await buckets.currentUpload(key))?.version !== version) return "nothing-to-do";
    if (await buckets.writeResult(key, body, { ...facts, uploadVersion: version }, stored?.tag)) {
      return facts.errors > 0 ? "labelled-with-errors" : "labelled";
    }
  }
}

/** Stores a user's fault as the upload's result. Any other error is thrown on. */
export function commitError(buckets: Buckets, upload: Upload, error: unknown): Promise<Outcome> {
  return commit(buckets, upload, errorLine(upload.key, error), { errors: 1 });
}

/** Says why no result will come. A result that is already there stays: deleting an upload does not delete its labels. */
export async function noteDeletion(buckets: Buckets, key: string): Promise<Outcome> {
  const error = new RolemarkError("upload-deleted", "The upload was deleted before it was labelled.");
  const written = await buckets.writeResult(key, errorLine(key, error), { errors: 1 }, undefined);
  return written ? "labelled-with-errors" : "nothing-to-do";
}
