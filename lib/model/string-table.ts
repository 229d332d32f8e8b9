import { hashText } from "../text/hash.js";

export interface StringListData {
  bytes: Uint8Array;
  /** String i lies between offsets i and i + 1. */
  offsets: Uint32Array;
}

export interface StringTableData extends StringListData {
  /** Open addressing: a string's index plus one, or 0 for an empty slot. */
  slots: Uint32Array;
}

/** Strings kept as UTF-8 and decoded on demand, so that loading a model parses nothing. */
export class StringList {
  readonly length: number;
  private readonly bytes: Buffer;
  private readonly offsets: Uint32Array;

  constructor({ bytes, offsets }: StringListData) {
    this.bytes = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
    this.offsets = offsets;
    this.length = offsets.length - 1;
  }

  static compile(strings: readonly string[]): StringListData {
    const encoded = strings.map((text) => Buffer.from(text));
    const offsets = new Uint32Array(strings.length + 1);
    for (const [index, bytes] of encoded.entries()) offsets[index + 1] = offsets[index] + bytes.length;
    return { bytes: Buffer.concat(encoded), offsets };
  }

  at(index: number): string {
    return this.bytes.toString("utf8", this.offsets[index], this.offsets[index + 1]);
  }

  /** Whether the string at `index` is `text`. Only one with letters beyond ASCII has to be decoded. */
  protected holds(index: number, text: string): boolean {
    const { bytes, offsets } = this;
    const start = offsets[index];
    const length = offsets[index + 1] - start;
    for (let at = 0; at < length; at++) {
      if (bytes[start + at] > 0x7f) return this.at(index) === text;
      if (at === text.length || bytes[start + at] !== text.charCodeAt(at)) return false;
    }
    return length === text.length;
  }
}

/** A list of distinct strings that also finds a string's index. */
export class StringTable extends StringList {
  private readonly slots: Uint32Array;

  constructor(data: StringTableData) {
    super(data);
    this.slots = data.slots;
  }

  static override compile(strings: readonly string[]): StringTableData {
    const slots = new Uint32Array(Math.ceil(strings.length * 1.6) + 1);
    for (const [index, text] of strings.entries()) {
      let slot = (hashText(text) >>> 1) % slots.length;
      while (slots[slot] !== 0) slot = (slot + 1) % slots.length;
      slots[slot] = index + 1;
    }
    return { ...StringList.compile(strings), slots };
  }

  /** The string's index, or -1. */
  indexOf(text: string, hash: number = hashText(text)): number {
    const { slots } = this;
    for (let slot = (hash >>> 1) % slots.length; slots[slot] !== 0; slot = (slot + 1) % slots.length) {
      if (this.holds(slots[slot] - 1, text)) return slots[slot] - 1;
    }
    return -1;
  }
}
