import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { labelItem, labelItems } from "../../lib/formats/label-item.js";
import { load } from "../../lib/index.js";
import { bundledModelFolder } from "../../lib/model/bundled.js";
import { folderWith } from "../cli/run.js";
import { labeler } from "../syntax/parsed.js";

const SALE = "The baker sold a cake to the mayor.";
const RECORDS = [
  { text: SALE, id: 1 },
  { text: "" },
  { text: "She gave it up. Nobody noticed 😀 why.", offsets: "codepoints" },
  { text: "Leave now.", sentences: null },
  { text: SALE, sentences: [{ start: 0, end: 35, predicates: [{ spans: [{ start: 10, end: 14 }] }] }] },
  { text: `It rained.${" ".repeat(15_000)}We stayed.` },
];
const BAD_ITEMS = [
  { id: "tree", text: "Go.", sentences: [{ start: 0, end: 3, tree: "(S (VB Go" }] },
  { id: "read", error: { code: "unreadable-file", message: "It cannot be read." } },
];

describe("records that are labelled together", () => {
  it("come out as they do alone", () => {
    const property = fc.property(fc.array(fc.constantFrom(...RECORDS)), (records) => {
      expect(labeler.labelAll(records)).toEqual(records.map((record) => labeler.label(record)));
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });

  it("must come as an array", () => {
    expect(() => labeler.labelAll(SALE)).toThrow("Give labelAll an array");
  });

  it("each get their own result or error", () => {
    const options = { auxiliaries: false };
    const property = fc.property(fc.array(fc.constantFrom(...RECORDS, ...BAD_ITEMS)), (items) => {
      expect([...labelItems(labeler, items, options)]).toEqual(items.map((item) => labelItem(labeler, item, options)));
    });
    fc.assert(property, { seed: 1, numRuns: 30 });
  });
});

describe("loading some layers", () => {
  it("refuses a name that is no layer's", async () => {
    await expect(load(undefined, { layers: ["frames"] })).rejects.toMatchObject({ code: "invalid-option" });
  });

  it.each([
    ["sense", ["sense"]],
    ["frame", ["frame", "roleset"]],
  ])("for %s reads no other layer's file, and gives the same results", async (layer, read) => {
    const folder = folderWith({});
    cpSync(bundledModelFolder(), folder, { recursive: true });
    for (const file of readdirSync(folder)) {
      const part = /^(frame|roleset|sense)-/.exec(file)?.[1];
      if (part && !read.includes(part)) rmSync(join(folder, file));
    }
    const layers = [layer];
    const partial = await load(folder, { layers });
    expect(partial.layers).toEqual(read);
    expect(partial.label(SALE, { layers })).toEqual(labeler.label(SALE, { layers }));
  });
});
