import { crc32 } from "node:zlib";
import { RolemarkError } from "../record/errors.js";

/**
 * A pack is one file of a model: a tree of JSON values and typed arrays.
 *
 *     "RLMK" | format version | file length | CRC-32 of all that follows | JSON length | JSON | arrays
 *
 * Numbers are 32-bit little-endian. Arrays start at multiples of 8, so they are used where they lie.
 */
export const FORMAT_VERSION = 2;

const MAGIC = 0x4b4d4c52;
const CHECKED_FROM = 16;
const HEADER_BYTES = 20;
const ARRAY_TYPES = {
  Int8Array,
  Uint8Array,
  Int16Array,
  Uint16Array,
  Int32Array,
  Uint32Array,
  Float32Array,
  Float64Array,
};

type ArrayTypeName = keyof typeof ARRAY_TYPES;
type ArrayReference = [type: ArrayTypeName, offset: number, length: number];

const aligned = (offset: number): number => Math.ceil(offset / 8) * 8;

export function pack(content: object): Uint8Array {
  const arrays: [offset: number, bytes: Uint8Array][] = [];
  let size = 0;
  // Not a JSON replacer: a Buffer would first turn itself into an array of numbers.
  function withReferences(value: unknown): unknown {
    if (typeof value !== "object" || value === null) return value;
    if (Array.isArray(value)) return value.map(withReferences);
    if (!ArrayBuffer.isView(value)) {
      return Object.fromEntries(Object.entries(value).map(([key, part]) => [key, withReferences(part)]));
    }
    const array = value as Uint8Array;
    const reference: ArrayReference = [array[Symbol.toStringTag], size, array.length];
    arrays.push([size, new Uint8Array(array.buffer, array.byteOffset, array.byteLength)]);
    size = aligned(size + array.byteLength);
    return { $array: reference };
  }
  const json = Buffer.from(JSON.stringify(withReferences(content)));
  const arraysStart = aligned(HEADER_BYTES + json.length);
  const file = new Uint8Array(arraysStart + size);
  file.set(json, HEADER_BYTES);
  for (const [offset, bytes] of arrays) file.set(bytes, arraysStart + offset);
  const header = new Uint32Array(file.buffer, 0, HEADER_BYTES / 4);
  header.set([MAGIC, FORMAT_VERSION, file.length, 0, json.length]);
  header[3] = crc32(file.subarray(CHECKED_FROM));
  return file;
}

export function requireKnownVersion(version: number, name: string): void {
  if (version <= FORMAT_VERSION) return;
  throw new RolemarkError(
    "model-too-new",
    `${name} has format version ${version}, and this release reads up to ${FORMAT_VERSION}. Upgrade Rolemark.`,
  );
}

export function damagedModel(name: string, cause: string): RolemarkError {
  return new RolemarkError("model-damaged", `${name} ${cause}. Copy, install or train the model again.`);
}

export function unpack<Content>(bytes: Uint8Array, name: string): Content {
  if (bytes.length < HEADER_BYTES) throw damagedModel(name, `is truncated: it has ${bytes.length} bytes`);
  const file = bytes.byteOffset % 8 === 0 ? bytes : new Uint8Array(bytes);
  const buffer = file.buffer as ArrayBuffer;
  const [magic, version, length, checksum, jsonLength] = new Uint32Array(buffer, file.byteOffset, HEADER_BYTES / 4);
  if (magic !== MAGIC) throw damagedModel(name, "is not a Rolemark model file");
  requireKnownVersion(version, name);
  if (file.length < length) throw damagedModel(name, `is truncated: it has ${file.length} of ${length} bytes`);
  if (crc32(file.subarray(CHECKED_FROM)) !== checksum) throw damagedModel(name, "does not match its checksum");

  const arraysStart = file.byteOffset + aligned(HEADER_BYTES + jsonLength);
  const json = new TextDecoder().decode(file.subarray(HEADER_BYTES, HEADER_BYTES + jsonLength));
  return JSON.parse(json, (_key: string, value: { $array?: ArrayReference } | null): unknown => {
    if (!value?.$array) return value;
    const [type, offset, count] = value.$array;
    return new ARRAY_TYPES[type](buffer, arraysStart + offset, count);
  });
}
