import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { candidatesOf } from "../../lib/label/candidates.js";
import { Labeler } from "../../lib/label/labeler.js";
import { Entry, LabelType } from "../../lib/label/lexicon.js";
import { ROLE_ATOMS } from "../../lib/label/role-features.js";
import { spineOf } from "../../lib/label/role-labeler.js";
import { Target } from "../../lib/label/target.js";
import { unpack } from "../../lib/model/pack.js";
import { FeatureList } from "../../lib/svm/features.js";
import { Templates } from "../../lib/svm/templates.js";
import { rowKey } from "../../lib/svm/weights.js";
import { combine, hashText } from "../../lib/text/hash.js";
import { labeler, parsed } from "../syntax/parsed.js";

// Users' stored models rest on these values. To change a feature, add one under a new name.

it("a pack of format version 1 opens", () => {
  const stored = Buffer.from(
    "UkxNSwEAAABYAAAAdn7JizUAAAB7Im5hbWUiOiJ2MSIsIndlaWdodHMiOnsiJGFycmF5IjpbIkludDE2QXJyYXkiLDAsMl19fQAAAAAAAAD+/ywBAAAAAA==",
    "base64",
  );
  expect(unpack(stored, "stored")).toEqual({ name: "v1", weights: Int16Array.of(-2, 300) });
});

it("a tagger, parser and layer that were trained into format version 1 give the results that they gave then", () => {
  const stored = (name) => readFileSync(new URL(`version-1/${name}`, import.meta.url));
  const shop = new Labeler("shop", { wordnet: labeler.data.wordnet, ...unpack(stored("shop.pack"), "shop") });
  for (const line of stored("results.jsonl").toString().trim().split("\n")) {
    expect(JSON.stringify(shop.label(JSON.parse(line).text, { include: ["tree"] }))).toBe(line);
  }
});

it("a template hashes to the key that it always had", () => {
  const templates = new Templates(["a+b"], ["a", "b"]);
  templates.atoms.set([hashText("draw"), combine(1, 2)]);
  const features = new FeatureList();
  templates.addTo(features);
  expect(rowKey(features.keys[0], 5)).toMatchInlineSnapshot(`-571165002`);
});

it("each role feature has the values that it always had", () => {
  const sentence = parsed(
    "(S (NP (NP (DT The) (NN oven)) (SBAR (WHNP (WDT that)) (S (NP (PRP we)) (VP (VBD bought) (PP (IN in) (NP (NNP May))))))) (VP (VBD broke)) (. .))",
  );
  const label = new LabelType("Buying", "", [7], [["Goods", "", 1, []]], []);
  const candidates = candidatesOf(
    spineOf(new Target(sentence, [4], new Entry("buy", "v", 1, () => [label])), label),
    true,
  );
  // Clusters belong to a model's own vocabulary.
  const atoms = Object.entries(ROLE_ATOMS).filter(([name]) => !/Cluster|Topic/.test(name));
  const digests = atoms.map(([name, atom]) => [
    name,
    candidates.map((candidate) => atom.of(candidate)).reduce(combine, 0),
  ]);
  expect(Object.fromEntries(digests)).toMatchSnapshot();
});
