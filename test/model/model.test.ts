import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { load } from "../../lib/index.js";
import { bundledModelFolder } from "../../lib/model/bundled.js";
import { JsonTable } from "../../lib/model/json-table.js";
import { readManifest, writeModel } from "../../lib/model/manifest.js";
import { pack, unpack } from "../../lib/model/pack.js";
import { temporaryStore } from "../store/temporary.js";
import { labeler } from "../syntax/parsed.js";

describe("a pack", () => {
  const content = { name: "é", nested: [{ small: Int8Array.of(-1, 2, 3), wide: Float64Array.of(0.1) }], none: null };

  it("gives back its values, with the arrays lying in the file's own memory", () => {
    const file = pack(content);
    const read = unpack(file, "file");
    expect(read).toEqual(content);
    expect(read.nested[0].wide.buffer).toBe(file.buffer);
  });

  it("is refused when any byte is changed or its end is cut off", () => {
    const file = pack(content);
    for (let at = 0; at < file.length; at++) {
      expect(() => unpack(file.with(at, file[at] ^ 4), "file"), `byte ${at}`).toThrow(/^file /);
      expect(() => unpack(file.slice(0, at), "file")).toThrow("is truncated");
    }
  });

  it("asks for an upgrade when its format is newer", () => {
    expect(() => unpack(pack(content).with(4, 3), "file")).toThrow(/format version 3.*Upgrade/);
  });
});

it("a JSON table finds each of its rows, and no other key", () => {
  const property = fc.property(
    fc.array(fc.tuple(fc.string(), fc.array(fc.string({ unit: "grapheme" }))), { maxLength: 90 }),
    (pairs) => {
      const rows = new Map(pairs);
      const table = new JsonTable(JsonTable.compile(rows), (_, stored) => stored);
      for (const key of [...rows.keys(), "no such key, surely"]) expect(table.get(key)).toEqual(rows.get(key));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 40 });
});

describe("a model folder", () => {
  const { wordnet, syntax, sense } = labeler.data;

  it("stands alone, is named by its content, and leaves no file of the model that it replaces", async () => {
    const store = temporaryStore();
    const first = await writeModel(store, "mine", labeler.data);
    const second = await writeModel(store, "mine", { wordnet, syntax, sense });
    expect((await writeModel(temporaryStore(), "mine", labeler.data)).id).toBe(first.id);
    expect(second.id).not.toBe(first.id);
    expect(await store.list("")).toEqual([...Object.values(second.files), "model.json"].sort());
    const mine = await load(store.location);
    expect(mine.layers).toEqual(["sense"]);
    expect(mine.label("The tide turned.").sentences).toEqual(
      labeler.label("The tide turned.", { layers: ["sense"] }).sentences,
    );
    expect(() => mine.label("The tide turned.", { layers: ["frame"] })).toThrow("has no frame layer");
  });

  it("labels by the templates that it names, and is refused if it names one from a later release", async () => {
    const withTemplates = async (templates) => {
      const store = temporaryStore();
      await writeModel(store, "mine", {
        wordnet,
        syntax,
        sense: { ...sense, detector: { ...sense.detector, templates } },
      });
      return load(store);
    };
    expect((await withTemplates([])).label("The tide turned.").model).toMatch(/^mine-/);
    await expect(withTemplates(["unit+moonPhase"])).rejects.toThrow(/"unit\+moonPhase".*Upgrade/);
  });

  it("names the cause when it is missing, cut short, incomplete or newer", async () => {
    const store = temporaryStore();
    await expect(load(store)).rejects.toMatchObject({ code: "no-model" });
    const manifest = await writeModel(store, "mine", { wordnet, syntax });
    await store.put(manifest.files.syntax, (await store.get(manifest.files.syntax)).subarray(0, 1000));
    await expect(load(store)).rejects.toThrow(/syntax-\w+\.pack is truncated: it has 1000 of/);
    await store.remove(manifest.files.syntax);
    await expect(load(store)).rejects.toThrow("lacks the file syntax-");
    await store.put("model.json", JSON.stringify({ ...manifest, version: 99 }));
    await expect(readManifest(store)).rejects.toMatchObject({ code: "model-too-new" });
    await store.put("model.json", '{"version": 1, "id"');
    await expect(load(store)).rejects.toMatchObject({ code: "model-damaged" });
  });

  it("is at most 40 MB as bundled", () => {
    const folder = bundledModelFolder();
    expect(readdirSync(folder).reduce((size, file) => size + statSync(join(folder, file)).size, 0)).toBeLessThanOrEqual(
      40e6,
    );
  });
});
