/** A reusable sparse vector. A feature is a 32-bit hash of its template and what the template saw. */
export class FeatureList {
  keys = new Int32Array(256);
  /** Past `length` they are all 1, so that most features need only write their key. */
  values = new Float32Array(256).fill(1);
  length = 0;
  /** How many leading features are general: they mean the same whatever the word or label. */
  general = 0;
  /** Present only while explaining: each feature in words, by position. */
  notes: string[] | undefined = undefined;
  /** Set by whoever writes to `values`. */
  hasValues = false;

  clear(): void {
    if (this.hasValues) this.values.fill(1, 0, this.length);
    this.hasValues = false;
    this.length = 0;
    this.general = 0;
    if (this.notes) this.notes = [];
  }

  /** Makes room for `count` more features. */
  reserve(count: number): void {
    if (this.length + count <= this.keys.length) return;
    const { keys, values } = this;
    this.keys = new Int32Array(2 * (this.length + count));
    this.values = new Float32Array(this.keys.length).fill(1);
    this.keys.set(keys);
    this.values.set(values);
  }

  /** Follow it with `features.notes?.push(words)`, which builds no string unless explaining. */
  add(key: number, value = 1): void {
    if (this.length === this.keys.length) this.reserve(1);
    this.hasValues = true;
    this.keys[this.length] = key;
    this.values[this.length++] = value;
  }
}
