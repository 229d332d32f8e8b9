import type { BracketedTree } from "../../syntax/brackets.js";
import { vocabularyKey } from "../../syntax/vocabulary.js";
import type { WordNet } from "../../wordnet/wordnet.js";

/** A word seen this often may have only the tags that it was seen with. */
const MIN_COUNT_FOR_SET = 150;
/** A tag with less than this share of a word's uses is taken for a slip. A word left with one tag costs no time. */
const LEAST_SHARE = 1 / 700;
/** Beyond those, a noun that WordNet also has as a verb may always be one. */
const VERB_TAGS_OF_NOUN: Record<string, string[]> = { NN: ["VB", "VBP"], NNS: ["VBZ"] };
/** What a rarer word of letters may be, beyond what it was seen as, by its ending. */
const OPEN_TAGS: [ending: RegExp, tags: string[]][] = [
  [/./, ["NN", "NNP", "NNS", "JJ", "RB", "VB", "VBP", "UH", "FW"]],
  [/[sz]$/, ["NNPS", "VBZ"]],
  [/[degkmntw]$/, ["VBD", "VBN"]],
  [/in[g']?$/, ["VBG"]],
  [/er$/, ["JJR", "RBR"]],
  [/st$/, ["JJS"]],
];

export const total = (counts: number[]): number => counts.reduce((sum, count) => sum + count, 0);

/** The treebanks' tags, and how often each word has each. */
export function countTags(trees: BracketedTree[]): { tags: string[]; tagCounts: Map<string, number[]> } {
  const leaves = trees.flatMap(({ root, words }) =>
    root.leaves().map(({ label, start }) => ({ tag: label, word: vocabularyKey(words[start].toLowerCase()) })),
  );
  const tags = [...new Set(leaves.map(({ tag }) => tag))].sort();
  const tagCounts = new Map<string, number[]>();
  for (const { tag, word } of leaves) {
    const counts = tagCounts.get(word) ?? tags.map(() => 0);
    counts[tags.indexOf(tag)]++;
    tagCounts.set(word, counts);
  }
  return { tags, tagCounts };
}

function unseenTags(word: string, counts: number[], tags: string[], wordnet: WordNet): string[] {
  if (total(counts) >= MIN_COUNT_FOR_SET) {
    const mayBeVerb = wordnet.senseCount(wordnet.lemma(word, "VBZ"), "v") > 0;
    return (mayBeVerb && VERB_TAGS_OF_NOUN[tags[counts.indexOf(Math.max(...counts))]]) || [];
  }
  const isInWordNet = Object.values(wordnet.partsOfSpeech(wordnet.lemma(word, "NNS"))).some(Boolean);
  const isPlainWord = /^[a-z]{3,}$/.test(word) && (isInWordNet || word.length > 5 || total(counts) > 10);
  return isPlainWord ? OPEN_TAGS.flatMap(([ending, open]) => (ending.test(word) ? open : [])) : tags;
}

/** The tags that the tagger weighs for each word. Set 0, for unknown words, holds them all. */
export function tagSetsOf(
  words: string[],
  tags: string[],
  tagCounts: Map<string, number[]>,
  likelyTags: Uint16Array,
  wordnet: WordNet,
): { tagSets: number[][]; setOfWord: Uint16Array } {
  const numbers = new Map([[[...tags.keys()].join(" "), 0]]);
  const setOfWord = Uint16Array.from(words, (word, entry) => {
    const counts = tagCounts.get(word) ?? tags.map(() => 0);
    const unseen = unseenTags(word, counts, tags, wordnet);
    const least = LEAST_SHARE * total(counts);
    const isLikely = (tag: number): boolean => [likelyTags[entry] & 0xff, likelyTags[entry] >> 8].includes(tag + 1);
    const set = [...tags.keys()]
      .filter((tag) => counts[tag] > least || isLikely(tag) || unseen.includes(tags[tag]))
      .join(" ");
    if (!numbers.has(set)) numbers.set(set, numbers.size);
    return numbers.get(set) as number;
  });
  return { tagSets: [...numbers.keys()].map((set) => set.split(" ").map(Number)), setOfWord };
}
