import type { View, Weights } from "./choice.js";
import type { FeatureList } from "./features.js";
import { rowKey } from "./weights.js";

/** A column is mixed into the row's start, not added: so the first 64, the busiest, share a cache line. */
export const ROW_BLOCK = 256;

export interface HashedWeightsData {
  table: Int8Array | Int16Array | Int32Array;
  /** The weight that a 1 in the table stands for. */
  unit: number;
}

/**
 * Weights without keys (Weinberger et al. 2009): a feature's row starts wherever its hash points, and rows overlap.
 * Reading takes no branch and one cache miss, a third of a keyed table's time; the price is noise from rare features.
 * Every feature counts as 1, whatever its value.
 */
export class HashedWeights implements Weights {
  readonly table: HashedWeightsData["table"];
  private readonly unit: number;
  private readonly perKey: number;
  private starts = new Int32Array(256);

  constructor({ table, unit }: HashedWeightsData) {
    this.table = table;
    this.unit = unit;
    this.perKey = (table.length - (table.length % ROW_BLOCK)) / 2 ** 32;
  }

  rowStart(feature: number, salt: number): number {
    return ((rowKey(feature, salt) >>> 0) * this.perKey) | 0;
  }

  sum(features: FeatureList, view: View, sums: Float64Array): void {
    const first = view.start(features);
    this.sumRows(features.keys, first, view.end(features) - first, view.salt, view.columns, sums);
  }

  /**
   * Sets `sums[column]` for each of `columns`, from the rows of `count` features.
   * V8 checks each array again at every turn of a loop, so a turn takes four rows and four columns.
   */
  sumRows(keys: Int32Array, first: number, count: number, salt: number, columns: Uint8Array, sums: Float64Array): void {
    if (count + 3 > this.starts.length) this.starts = new Int32Array(2 * count);
    const { starts, table, unit } = this;
    for (let row = 0; row < count; row++) starts[row] = this.rowStart(keys[first + row], salt);
    // The last turn is filled up with the row at 0, which each sum starts by taking away.
    starts[count] = starts[count + 1] = starts[count + 2] = 0;
    const filler = (count - ((count + 3) & ~3)) | 0;
    const last = columns.length - 1;
    for (let at = 0; at <= last; at += 4) {
      const a = columns[at];
      let sumA = Math.imul(filler, table[a]);
      if (at === last) {
        for (let row = 0; row < count; row += 4) {
          sumA =
            (sumA +
              table[starts[row] ^ a] +
              table[starts[row + 1] ^ a] +
              table[starts[row + 2] ^ a] +
              table[starts[row + 3] ^ a]) |
            0;
        }
        sums[a] = unit * sumA;
        return;
      }
      const b = columns[at + 1];
      const c = columns[Math.min(at + 2, last)];
      const d = columns[Math.min(at + 3, last)];
      let sumB = Math.imul(filler, table[b]);
      let sumC = Math.imul(filler, table[c]);
      let sumD = Math.imul(filler, table[d]);
      for (let row = 0; row < count; row += 4) {
        const p = starts[row];
        const q = starts[row + 1];
        const r = starts[row + 2];
        const s = starts[row + 3];
        sumA = (sumA + table[p ^ a] + table[q ^ a] + table[r ^ a] + table[s ^ a]) | 0;
        sumB = (sumB + table[p ^ b] + table[q ^ b] + table[r ^ b] + table[s ^ b]) | 0;
        sumC = (sumC + table[p ^ c] + table[q ^ c] + table[r ^ c] + table[s ^ c]) | 0;
        sumD = (sumD + table[p ^ d] + table[q ^ d] + table[r ^ d] + table[s ^ d]) | 0;
      }
      sums[a] = unit * sumA;
      sums[b] = unit * sumB;
      sums[c] = unit * sumC;
      sums[d] = unit * sumD;
    }
  }
}
