import type { Choice } from "./choice.js";
import { FeatureList } from "./features.js";

const CHUNK_LENGTH = 1 << 20;

export interface Example {
  choice: Choice;
  /** The right class. */
  answer: number;
  /** Scales the cost of getting this example wrong. */
  weight: number;
}

interface StoredExample extends Example {
  chunk: number;
  start: number;
  length: number;
  general: number;
}

/** Training examples, with their features packed in large arrays. */
export class Problem {
  private readonly stored: StoredExample[] = [];
  private readonly chunks: { keys: Int32Array; values: Float32Array }[] = [];
  private used = 0;
  /** Over all examples. */
  featureCount = 0;
  private readonly current = new FeatureList();

  get examples(): readonly Example[] {
    return this.stored;
  }

  add(choice: Choice, features: FeatureList, answer: number, weight = 1): void {
    const { length, general } = features;
    const room = this.chunks.at(-1)?.keys.length ?? 0;
    if (this.chunks.length === 0 || this.used + length > room) {
      const size = Math.max(length, Math.min(CHUNK_LENGTH, 2 * room + 1024));
      this.chunks.push({ keys: new Int32Array(size), values: new Float32Array(size) });
      this.used = 0;
    }
    const chunk = this.chunks.length - 1;
    this.chunks[chunk].keys.set(features.keys.subarray(0, length), this.used);
    this.chunks[chunk].values.set(features.values.subarray(0, length), this.used);
    this.stored.push({ choice, answer, weight, chunk, start: this.used, length, general });
    this.used += length;
    this.featureCount += length;
  }

  /** An example's features, valid until the next call. */
  featuresOf(index: number): FeatureList {
    const { chunk, start, length, general } = this.stored[index];
    const { keys, values } = this.chunks[chunk];
    const { current } = this;
    current.clear();
    current.reserve(length);
    for (let at = 0; at < length; at++) {
      current.keys[at] = keys[start + at];
      current.values[at] = values[start + at];
    }
    current.hasValues = true;
    current.length = length;
    current.general = general;
    return current;
  }
}
