import { expect, it } from "vitest";
import { tagSetsOf } from "../../../lib/train/syntax/tag-sets.js";
import { labeler } from "../../syntax/parsed.js";

it("a word may have its own tags but for slips and, the rarer it is, more", () => {
  const tags = ["DT", "IN", "NN", "VB", "VBG", ","];
  const counts = new Map([
    ["the", [9000, 1, 0, 0, 0, 0]],
    ["school", [0, 0, 400, 0, 0, 0]],
    ["amidst", [0, 2, 0, 0, 0, 0]],
  ]);
  const words = [...counts.keys(), "whittling", "x/y"];
  const { tagSets, setOfWord } = tagSetsOf(words, tags, counts, new Uint16Array(words.length), labeler.wordnet);
  expect(Array.from(setOfWord, (set) => tagSets[set].map((tag) => tags[tag]).join(" "))).toEqual([
    "DT",
    "NN VB",
    "IN NN VB",
    "NN VB VBG",
    tags.join(" "),
  ]);
});
