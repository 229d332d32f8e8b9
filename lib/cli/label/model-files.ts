import type { ObjectStore } from "../../store/store.js";

/** A model's files by key. */
export type ModelFiles = Map<string, Uint8Array>;

/** The store, noting in `files` all that is read from it. */
export function recording(store: ObjectStore, files: ModelFiles): ObjectStore {
  const get = async (key: string): Promise<Uint8Array | undefined> => {
    const bytes = await store.get(key);
    if (bytes) files.set(key, bytes);
    return bytes;
  };
  return Object.assign(Object.create(store), { get });
}

/** Moves the files into memory that threads share, so that each uses the same model and none needs its own copy. */
export function share(files: ModelFiles): ModelFiles {
  for (const [key, bytes] of files) {
    const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
    shared.set(bytes);
    files.set(key, shared);
  }
  return files;
}

export function storeOf(files: ModelFiles): ObjectStore {
  return { location: "memory", get: async (key: string) => files.get(key) } as ObjectStore;
}
