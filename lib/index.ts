import { Labeler, type ModelData, partsFor } from "./label/labeler.js";
import { bundledModelFolder } from "./model/bundled.js";
import { readModel } from "./model/manifest.js";
import { labelOptionsSchema, parseOrThrow } from "./record/schema.js";
import type { LayerName } from "./record/types.js";
import { openStore } from "./store/open.js";
import type { ObjectStore } from "./store/store.js";

export { type Action, whoDidWhat } from "./record/actions.js";
export { RolemarkError } from "./record/errors.js";
export type * from "./record/types.js";
export type { Labeler, ObjectStore };

export interface LoadOptions {
  /** Read only these layers, and any that they run as evidence. Default: all that the model has. */
  layers?: readonly LayerName[];
}

/** Loads the bundled English model, or the one in a folder, at an `s3://` address or in a store. */
export async function load(
  source: string | ObjectStore = bundledModelFolder(),
  { layers }: LoadOptions = {},
): Promise<Labeler> {
  parseOrThrow(labelOptionsSchema, { layers }, "invalid-option", "the options");
  const store = typeof source === "string" ? await openStore(source) : source;
  const { id, parts } = await readModel<ModelData>(store, layers && ((all) => partsFor(layers, all)));
  return new Labeler(id, parts);
}
