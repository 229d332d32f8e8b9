import type { LearningWeights, View } from "./choice.js";
import type { FeatureList } from "./features.js";
import { HashedWeights, type HashedWeightsData, ROW_BLOCK } from "./hashed-weights.js";

/** Fine enough for the solver's smallest steps, and coarse enough that a sum stays within 32 bits. */
const UNIT = 2 ** -20;
const BYTE_RANGE = 127;

/** Hashed weights under training. The solver sees the overlaps between rows, and makes up for those that matter. */
export class LearningHashedWeights extends HashedWeights implements LearningWeights {
  constructor(weightCount: number) {
    super({ table: new Int32Array(ROW_BLOCK * Math.ceil(weightCount / ROW_BLOCK)), unit: UNIT });
  }

  add(features: FeatureList, view: View, columns: readonly number[], steps: Float64Array): void {
    const { table } = this;
    for (const column of columns) {
      const step = Math.round(steps[column] / UNIT);
      for (let index = view.start(features), end = view.end(features); index < end; index++)
        table[this.rowStart(features.keys[index], view.salt) ^ column] += step;
    }
  }

  /** Each weight rounded to one byte. */
  rounded(): HashedWeightsData {
    const exact = this.table;
    let largest = 1;
    for (let at = 0; at < exact.length; at++) largest = Math.max(largest, Math.abs(exact[at]));
    const table = new Int8Array(exact.length);
    for (let at = 0; at < exact.length; at++) table[at] = Math.round((BYTE_RANGE * exact[at]) / largest);
    return { table, unit: (UNIT * largest) / BYTE_RANGE };
  }
}
