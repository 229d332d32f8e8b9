import { deflateRawSync, inflateRawSync } from "node:zlib";
import { StringList, StringTable, type StringTableData } from "./string-table.js";

/** Setting up to inflate a block costs about as much as inflating this many bytes. */
const BLOCK_BYTES = 6000;
const VERSION_1_ROWS_PER_BLOCK = 32;

export interface JsonTableData {
  keys: StringTableData;
  /** The values, one JSON line each, deflated in blocks. */
  blocks: Uint8Array;
  /** Block i lies between offsets i and i + 1. */
  offsets: Uint32Array;
  /** Absent in format version 1. */
  rowsPerBlock?: number;
}

const NEWLINE = 10;

/** The lines stay outside the heap, where the garbage collector does not have to visit them. */
function linesOf(bytes: Buffer): StringList {
  const offsets = [0];
  for (let at = 0; at < bytes.length; at++) if (bytes[at] === NEWLINE) offsets.push(at);
  offsets.push(bytes.length);
  return new StringList({ bytes, offsets: new Uint32Array(offsets) });
}

/** Values by key, each unpacked and decoded when it is first needed: a text uses few of a lexicon's rows. */
export class JsonTable<Stored, Value> {
  readonly keys: StringTable;
  private readonly inflated: (StringList | undefined)[];
  private readonly decoded: (Value | undefined)[];

  constructor(
    private readonly data: JsonTableData,
    private readonly decode: (key: string, stored: Stored) => Value,
  ) {
    this.keys = new StringTable(data.keys);
    this.inflated = new Array(data.offsets.length).fill(undefined);
    this.decoded = new Array(this.keys.length).fill(undefined);
  }

  static compile(rows: Map<string, unknown>): JsonTableData {
    const lines = [...rows.values()].map((row) => JSON.stringify(row));
    const rowsPerBlock = Math.ceil((BLOCK_BYTES * lines.length) / (1 + lines.join().length)) || 1;
    const blocks: Buffer[] = [];
    const offsets = [0];
    for (let first = 0; first < lines.length; first += rowsPerBlock) {
      const block = deflateRawSync(lines.slice(first, first + rowsPerBlock).join("\n"), { level: 9 });
      offsets.push(offsets[blocks.length] + block.length);
      blocks.push(block);
    }
    return {
      keys: StringTable.compile([...rows.keys()]),
      blocks: Buffer.concat(blocks),
      offsets: Uint32Array.from(offsets),
      rowsPerBlock,
    };
  }

  names(): string[] {
    return Array.from({ length: this.keys.length }, (_, index) => this.keys.at(index));
  }

  at(index: number): Value {
    return this.decoded[index] ?? this.unpack(index);
  }

  /** `hash` spares hashing the key again. */
  get(key: string, hash?: number): Value | undefined {
    const index = this.keys.indexOf(key, hash);
    return index < 0 ? undefined : this.at(index);
  }

  private unpack(index: number): Value {
    const { blocks, offsets, rowsPerBlock = VERSION_1_ROWS_PER_BLOCK } = this.data;
    const block = Math.floor(index / rowsPerBlock);
    this.inflated[block] ??= linesOf(
      inflateRawSync(blocks.subarray(offsets[block], offsets[block + 1]), { chunkSize: BLOCK_BYTES + 2000 }),
    );
    const value = this.decode(this.keys.at(index), JSON.parse(this.inflated[block].at(index % rowsPerBlock)));
    this.decoded[index] = value;
    return value;
  }
}
