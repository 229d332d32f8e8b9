import { createHash } from "node:crypto";
import { RolemarkError } from "../record/errors.js";
import { decodeJson } from "../store/json.js";
import type { ObjectStore } from "../store/store.js";
import { damagedModel, FORMAT_VERSION, pack, requireKnownVersion, unpack } from "./pack.js";

export const MANIFEST_KEY = "model.json";
const REQUIRED_PARTS = ["wordnet", "syntax"];

export interface Manifest {
  version: number;
  /** A name and a digest of the files: `en-1a2b3c4d`. */
  id: string;
  /** Each part's pack, named by its content. */
  files: Record<string, string>;
}

const digest = (content: Uint8Array | string): string => createHash("sha256").update(content).digest("hex");

export async function readManifest(store: ObjectStore): Promise<Manifest> {
  const name = `${store.location}/${MANIFEST_KEY}`;
  const bytes = await store.get(MANIFEST_KEY);
  if (!bytes) throw new RolemarkError("no-model", `There is no model at ${store.location}: it has no ${MANIFEST_KEY}.`);
  let manifest: Manifest;
  try {
    manifest = decodeJson<Manifest | null>(bytes) ?? ({} as Manifest);
  } catch {
    throw damagedModel(name, "is truncated, or is not JSON");
  }
  if (typeof manifest.version === "number") requireKnownVersion(manifest.version, name);
  const isWhole =
    typeof manifest.id === "string" && REQUIRED_PARTS.every((part) => typeof manifest.files?.[part] === "string");
  if (!isWhole || typeof manifest.version !== "number") throw damagedModel(name, "is not a Rolemark model's manifest");
  return manifest;
}

/** `choose` picks the parts to read from those that the model has. */
export async function readModel<Parts>(
  store: ObjectStore,
  choose: (parts: string[]) => string[] = (all) => all,
): Promise<{ id: string; parts: Parts }> {
  const { id, files } = await readManifest(store);
  const parts = await Promise.all(
    choose(Object.keys(files)).map(async (part) => {
      const file = files[part];
      const bytes = await store.get(file);
      if (!bytes) throw damagedModel(store.location, `lacks the file ${file}`);
      return [part, unpack(bytes, `${store.location}/${file}`)];
    }),
  );
  return { id, parts: Object.fromEntries(parts) };
}

/** The manifest goes last, so an interrupted write leaves the earlier model, or none. That model's files are then removed. */
export async function writeModel(store: ObjectStore, name: string, parts: object): Promise<Manifest> {
  const earlier = await readManifest(store).catch(() => undefined);
  const files: Record<string, string> = {};
  for (const [part, content] of Object.entries(parts)) {
    if (!content) continue;
    const bytes = pack(content);
    files[part] = `${part}-${digest(bytes).slice(0, 16)}.pack`;
    await store.put(files[part], bytes);
  }
  const manifest = {
    version: FORMAT_VERSION,
    id: `${name}-${digest(Object.values(files).sort().join()).slice(0, 8)}`,
    files,
  };
  await store.put(MANIFEST_KEY, `${JSON.stringify(manifest, null, 2)}\n`);
  for (const file of Object.values(earlier?.files ?? {})) {
    if (!Object.values(files).includes(file)) await store.remove(file);
  }
  return manifest;
}
