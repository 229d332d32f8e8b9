import type { LearningWeights, View } from "./choice.js";
import { DenseRows } from "./dense-rows.js";
import type { FeatureList } from "./features.js";
import { rowKey } from "./weights.js";

const HEADER = 2;
const DENSE = -1;
const FIRST_CAPACITY = 4;

export interface Row {
  key: number;
  updates: number;
  length: number;
  columns: Uint8Array;
  weights: Float32Array;
}

/** Weights under training. A row comes into being when it is first updated, and turns dense as it fills. */
export class GrowingWeights implements LearningWeights {
  /** Open addressing: pairs of a key and its row's offset in the pool. */
  private slots = new Int32Array(1 << 10);
  private rowCount = 0;
  /** A row: its length or DENSE, how often it was updated, then (column, weight) pairs or all weights. */
  private integers = new Int32Array(1 << 12);
  private floats = new Float32Array(this.integers.buffer);
  /** Offset 0 is an empty row that stands for every missing one. */
  private used = HEADER;
  private readonly dense = new DenseRows();
  private found = new Int32Array(256);
  private lengths = new Int32Array(256);

  /** Only the first `width` columns may be read or written. */
  constructor(readonly width: number) {}

  sum(features: FeatureList, view: View, sums: Float64Array): void {
    const { columns, salt } = view;
    const first = view.start(features);
    const count = view.end(features) - first;
    if (count > this.found.length) {
      this.found = new Int32Array(2 * count);
      this.lengths = new Int32Array(2 * count);
    }
    const { found, lengths, slots, integers, floats, dense } = this;
    dense.clear(count);
    const { keys, values } = features;
    const mask = slots.length - 2;
    // The first pass only pulls the slots into the cache, all at once.
    for (let index = 0; index < count; index++) found[index] = slots[rowKey(keys[first + index], salt) & mask];
    for (let index = 0; index < count; index++)
      found[index] = slots[this.slotOf(rowKey(keys[first + index], salt)) + 1];
    for (let index = 0; index < count; index++) lengths[index] = integers[found[index]];
    for (let at = 0; at < columns.length; at++) sums[columns[at]] = 0;
    for (let index = 0; index < count; index++) {
      const start = found[index] + HEADER;
      const value = values[first + index];
      if (lengths[index] === DENSE) {
        dense.push(start, value);
      } else {
        for (let at = start, end = start + 2 * lengths[index]; at < end; at += 2) {
          sums[integers[at]] += value * floats[at + 1];
        }
      }
    }
    dense.addTo(sums, columns, floats);
  }

  add(features: FeatureList, view: View, columns: readonly number[], steps: Float64Array): void {
    for (let index = view.start(features), end = view.end(features); index < end; index++) {
      const slot = this.claimSlot(rowKey(features.keys[index], view.salt));
      const value = features.values[index];
      for (let at = 0; at < columns.length; at++) {
        // Apart, since making room may replace `floats`.
        const place = this.placeOf(slot, columns[at]);
        this.floats[place] += value * steps[columns[at]];
      }
      this.integers[this.slots[slot + 1] + 1]++;
    }
  }

  /** The row is valid only during the visit. */
  forEachRow(visit: (row: Row) => void): void {
    const { slots, integers, floats } = this;
    const row = {
      key: 0,
      updates: 0,
      length: 0,
      columns: new Uint8Array(this.width),
      weights: new Float32Array(this.width),
    };
    for (let slot = 0; slot < slots.length; slot += 2) {
      const start = slots[slot + 1];
      if (start === 0) continue;
      const isDense = integers[start] === DENSE;
      row.key = slots[slot];
      row.updates = integers[start + 1];
      row.length = isDense ? this.width : integers[start];
      for (let entry = 0; entry < row.length; entry++) {
        row.columns[entry] = isDense ? entry : integers[start + HEADER + 2 * entry];
        row.weights[entry] = floats[start + HEADER + (isDense ? entry : 2 * entry + 1)];
      }
      visit(row);
    }
  }

  private claimSlot(key: number): number {
    if (4 * this.rowCount > this.slots.length) this.growSlots();
    const slot = this.slotOf(key);
    if (this.slots[slot + 1] === 0) {
      this.slots[slot] = key;
      this.slots[slot + 1] = this.allocate(2 * FIRST_CAPACITY);
      this.rowCount++;
    }
    return slot;
  }

  private slotOf(key: number): number {
    const { slots } = this;
    const mask = slots.length - 2;
    let slot = key & mask;
    while (slots[slot] !== key && slots[slot + 1] !== 0) slot = (slot + 2) & mask;
    return slot;
  }

  /** Where the row in `slot` keeps the column's weight, after making room for it. */
  private placeOf(slot: number, column: number): number {
    let row = this.slots[slot + 1];
    const length = this.integers[row];
    if (length === DENSE) return row + HEADER + column;
    for (let at = row + HEADER, end = at + 2 * length; at < end; at += 2) {
      if (this.integers[at] === column) return at + 1;
    }
    if (length >= 8 && 8 * length >= this.width) return this.makeDense(slot) + HEADER + column;
    // Room doubles, so a row is full when its length is a power of two.
    if (length >= FIRST_CAPACITY && (length & (length - 1)) === 0) {
      const moved = this.allocate(4 * length);
      this.integers.copyWithin(moved, row, row + HEADER + 2 * length);
      this.slots[slot + 1] = row = moved;
    }
    this.integers[row]++;
    this.integers[row + HEADER + 2 * length] = column;
    return row + HEADER + 2 * length + 1;
  }

  private makeDense(slot: number): number {
    const row = this.slots[slot + 1];
    const dense = this.allocate(this.width);
    const { integers, floats } = this;
    for (let at = row + HEADER, end = at + 2 * integers[row]; at < end; at += 2) {
      floats[dense + HEADER + integers[at]] = floats[at + 1];
    }
    integers[dense] = DENSE;
    integers[dense + 1] = integers[row + 1];
    this.slots[slot + 1] = dense;
    return dense;
  }

  private allocate(size: number): number {
    const row = this.used;
    this.used += HEADER + size;
    if (this.used > this.integers.length) {
      const larger = new Int32Array(Math.ceil(1.5 * this.used));
      larger.set(this.integers);
      this.integers = larger;
      this.floats = new Float32Array(larger.buffer);
    }
    return row;
  }

  private growSlots(): void {
    const old = this.slots;
    this.slots = new Int32Array(2 * old.length);
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      const slot = this.slotOf(old[from]);
      this.slots[slot] = old[from];
      this.slots[slot + 1] = old[from + 1];
    }
  }
}
