import { describe, expect, it } from "vitest";
import { readTree, writeTree } from "../../../lib/syntax/brackets.js";
import { Parser } from "../../../lib/syntax/parser.js";
import { Tagger } from "../../../lib/syntax/tagger.js";
import { Vocabulary } from "../../../lib/syntax/vocabulary.js";
import { trainParser } from "../../../lib/train/syntax/parser-trainer.js";
import { trainTagger } from "../../../lib/train/syntax/tagger-trainer.js";
import { trainVocabulary } from "../../../lib/train/syntax/vocabulary-trainer.js";
import { labeler } from "../../syntax/parsed.js";

const NOUNS = ["baker", "mayor", "cook", "pilot", "nurse"];
/** "Of" attaches to the noun and "near" to the verb; "cook" is a noun and a verb. */
const treesWith = (a, b, c) => [
  `(TOP (S (NP (DT the) (NN ${a})) (VP (VBD met) (NP (NP (DT the) (NN ${b})) (PP (IN of) (NP (DT the) (NN ${c}))))) (. .)))`,
  `(TOP (S (NP (DT the) (NN ${a})) (VP (VBD met) (NP (DT the) (NN ${b})) (PP (IN near) (NP (DT the) (NN ${c})))) (. .)))`,
  `(TOP (S (NP (PRP we)) (VP (VBD asked) (NP (DT the) (NN ${a})) (S (VP (TO to) (VP (VB cook))))) (. .)))`,
];

describe("a tagger and a parser trained on a small treebank", () => {
  const trees = NOUNS.flatMap((a) => NOUNS.flatMap((b) => treesWith(a, b, "town"))).map((tree) => readTree(tree));
  const vectors = new Map(NOUNS.map((noun, index) => [noun, Float32Array.of(Math.cos(index), Math.sin(index))]));
  const trained = trainVocabulary(trees, vectors, labeler.wordnet);
  const vocabulary = new Vocabulary(trained.vocabulary, labeler.wordnet);
  const sentences = trees.map((tree) => ({ ...tree, source: 0, fold: 0 }));
  const tagger = new Tagger(trainTagger(sentences, vocabulary, trained), vocabulary.boundary);
  // The parser learns how far to trust the tagger only from words that the tagger has not seen.
  const unseen = ["farmer", "guard", "king", "clerk", "doctor"].flatMap((a) => treesWith(a, `${a}ling`, `${a}age`));
  const examples = [...sentences, ...unseen.map((tree) => readTree(tree))].map(({ root, words }) => {
    const known = vocabulary.sentence(words);
    return { root, words: known, guesses: tagger.guess(known), source: 0 };
  });
  const beam = { width: 8, margin: 1000 };
  const settings = { runs: 2, epochs: 6, trainingBeam: beam, beam, handicap: 60, dropout: 0, weightCount: 200_000 };
  const parser = new Parser(trainParser(examples, trained.tags, vocabulary.boundary, settings), vocabulary.boundary);
  const parse = (spellings) => {
    const words = vocabulary.sentence(spellings);
    return parser.parse(words, tagger.guess(words));
  };

  it.each(treesWith("sailor", "judge", "harbour"))("parse new words in known patterns: %s", (tree) => {
    const { words } = readTree(tree);
    expect(`(TOP ${writeTree(parse(words), words)})`).toBe(tree);
  });

  it("give one tree over all the words even where the grammar has none", () => {
    const root = parse([".", "of", "of", "the", ".", "to"]);
    expect(root.leaves().map(({ start }) => start)).toEqual([0, 1, 2, 3, 4, 5]);
  });
});
