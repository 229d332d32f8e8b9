import { hashText } from "../text/hash.js";
import { interned } from "../text/intern.js";

const PUNCTUATION = new Set([",", ":", ".", "``", "''", '"', "-LRB-", "-RRB-", "HYPH", "NFP"]);

const byTag = <Value>(groups: [tags: string, value: Value][]): Map<string, Value> =>
  new Map(groups.flatMap(([tags, value]) => tags.split(" ").map((tag) => [tag, value] as const)));

const POS_BY_TAG = byTag([
  ["VB VBD VBG VBN VBP VBZ MD", "v"],
  ["NN NNS NNP NNPS", "n"],
  ["JJ JJR JJS", "a"],
  ["RB RBR RBS RP WRB", "adv"],
  ["IN TO", "prep"],
  ["CD", "num"],
  ["CC", "c"],
  ["DT PDT", "art"],
  ["PRP PRP$ WP", "pron"],
  ["UH", "intj"],
]);
const BARRIER_BITS = byTag(
  ["VBD VBZ VBP MD", "VB VBG VBN", ", :", "CC", "NN NNS NNP NNPS PRP", "IN TO", "WDT WP WRB"].map((tags, bit) => [
    tags,
    1 << bit,
  ]),
);

/** A tag or a phrase's label, with all that follows from it. */
export class Category {
  readonly label: string;
  /** The label as a number, for features. */
  readonly code: number;
  readonly isPunctuation: boolean;
  readonly isVerb: boolean;
  /** A tensed verb or a modal. */
  readonly isFiniteVerb: boolean;
  /** A noun, verb, adjective or adverb. */
  readonly isContent: boolean;
  /** FrameNet's part of speech. */
  readonly pos: string;
  /** A bit for each kind of word that matters between a predicate and an argument; 0 for other words. */
  readonly barrier: number;

  constructor(label: string) {
    this.label = interned(label);
    this.code = hashText(label);
    this.isPunctuation = PUNCTUATION.has(label);
    this.isVerb = label.startsWith("VB");
    this.isFiniteVerb = /^(?:VB[DPZ]|MD)$/.test(label);
    this.isContent = /^(?:NN|VB|JJ|RB)/.test(label);
    this.pos = POS_BY_TAG.get(label) ?? "n";
    this.barrier = BARRIER_BITS.get(label) ?? 0;
  }
}

/** Given trees may have any labels. */
const MAX_CATEGORIES = 1000;
const MAX_LABEL_LENGTH = 40;
const categories = new Map<string, Category>();

export function categoryOf(label: string): Category {
  const known = categories.get(label);
  if (known) return known;
  const category = new Category(label);
  if (categories.size === MAX_CATEGORIES) categories.clear();
  if (label.length <= MAX_LABEL_LENGTH) categories.set(category.label, category);
  return category;
}
