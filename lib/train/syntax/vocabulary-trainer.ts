import { readFile } from "node:fs/promises";
import { StringTable } from "../../model/string-table.js";
import { Choice, LinearClassifier } from "../../svm/choice.js";
import { FeatureList } from "../../svm/features.js";
import { trainLinear } from "../../svm/linear-solver.js";
import { Problem } from "../../svm/problem.js";
import type { BracketedTree } from "../../syntax/brackets.js";
import { Vocabulary, type VocabularyData, vocabularyKey, type Word } from "../../syntax/vocabulary.js";
import { combine } from "../../text/hash.js";
import type { WordNet } from "../../wordnet/wordnet.js";
import { cluster, normalized } from "./clusters.js";
import { countTags, tagSetsOf, total } from "./tag-sets.js";

const FINE_CLUSTERS = 800;
const COARSE_CLUSTERS = 100;
const CLUSTER_SAMPLE = 20_000;
/** A word seen this often has its own tags as its likely ones; for rarer words they would give the answer away. */
const MIN_COUNT_FOR_LIKELY = 12;
export interface TrainedVocabulary {
  vocabulary: VocabularyData;
  tags: string[];
  tagSets: number[][];
}

/** Unit vectors by word, commonest first, from a file in GloVe's format. */
export async function readVectors(file: string): Promise<Map<string, Float32Array>> {
  const vectors = new Map<string, Float32Array>();
  for (const line of (await readFile(file, "utf8")).trim().split("\n")) {
    const [word, ...values] = line.split(" ");
    if (!vectors.has(vocabularyKey(word)))
      vectors.set(vocabularyKey(word), normalized(Float32Array.from(values, Number)));
  }
  return vectors;
}

/** The tags' numbers, highest score first. */
const ranked = (scores: ArrayLike<number>): number[] =>
  Array.from(scores, (_, tag) => tag).sort((a, b) => scores[b] - scores[a]);
const tagPair = (best: number, second: number | undefined): number => best + 1 + 256 * ((second ?? -1) + 1);

function typeFeatures(word: Word, vector: Float32Array, features: FeatureList): FeatureList {
  features.clear();
  for (const [at, value] of vector.entries()) features.add(combine(0, at), 4 * value);
  const traits = [0, word.fineCluster, word.coarseCluster, word.wordNetClasses, word.shape, ...word.suffixes];
  for (const [at, trait] of traits.entries()) features.add(combine(at + 1, trait));
  return features;
}

/** Learns a word's tags from its vector and spelling, so that rare and unseen words have likely tags too. */
function tagPredictor(
  vocabulary: Vocabulary,
  vectors: Map<string, Float32Array>,
  tagCounts: Map<string, number[]>,
  tagCount: number,
): (word: string, vector: Float32Array) => number {
  const choice = new Choice("tags", tagCount);
  const problem = new Problem();
  const features = new FeatureList();
  for (const [word, counts] of tagCounts) {
    const vector = vectors.get(word);
    if (!vector) continue;
    typeFeatures(vocabulary.word(word), vector, features);
    for (const [tag, count] of counts.entries())
      if (count > 0) problem.add(choice, features, tag, count / total(counts));
  }
  const classifier = new LinearClassifier(trainLinear(problem, { cost: 0.03, passes: 6 }));
  const scores = new Float64Array(tagCount);
  return (word, vector) => {
    classifier.score(choice, typeFeatures(vocabulary.word(word), vector, features), scores);
    const [best, second] = ranked(scores);
    return tagPair(best, scores[best] - scores[second] < 0.5 ? second : undefined);
  };
}

export function trainVocabulary(
  trees: BracketedTree[],
  vectors: Map<string, Float32Array>,
  wordnet: WordNet,
): TrainedVocabulary {
  const { tags, tagCounts } = countTags(trees);
  const frequent = [...tagCounts].filter(([, counts]) => total(counts) >= MIN_COUNT_FOR_LIKELY);
  const words = [...new Set([...vectors.keys(), ...frequent.map(([word]) => word)])];
  const clustersOf = (count: number): number[] => cluster([...vectors.values()], count, CLUSTER_SAMPLE);
  const [fine, coarse] = [clustersOf(FINE_CLUSTERS), clustersOf(COARSE_CLUSTERS)];
  const data: VocabularyData = {
    words: StringTable.compile(words),
    fineClusters: Uint16Array.from(words, (_, entry) => (fine[entry] ?? -1) + 1),
    coarseClusters: Uint8Array.from(words, (_, entry) => (coarse[entry] ?? -1) + 1),
    likelyTags: new Uint16Array(words.length),
    tagSets: new Uint16Array(words.length),
  };

  const vocabulary = new Vocabulary(data, wordnet);
  const predict = tagPredictor(vocabulary, vectors, tagCounts, tags.length);
  for (const [entry, [word, vector]] of [...vectors].entries()) data.likelyTags[entry] = predict(word, vector);
  for (const [word, counts] of frequent) {
    const entry = vocabulary.words.indexOf(word);
    const [best, second] = ranked(counts);
    data.likelyTags[entry] = tagPair(best, counts[second] >= 0.08 * total(counts) ? second : undefined);
  }
  const { tagSets, setOfWord } = tagSetsOf(words, tags, tagCounts, data.likelyTags, wordnet);
  return { vocabulary: { ...data, tagSets: setOfWord }, tags, tagSets };
}
