import { StringTable, type StringTableData } from "../model/string-table.js";
import { mapped } from "../record/lists.js";
import { combine, hashText } from "../text/hash.js";
import { unsliced } from "../text/intern.js";
import { normalizeWord } from "../text/normalize.js";
import type { PartOfSpeech, WordNet } from "../wordnet/wordnet.js";
import type { Category } from "./category.js";

/** What is known of each lower-case word before any sentence is seen. 0 means unknown. */
export interface VocabularyData {
  words: StringTableData;
  fineClusters: Uint16Array;
  coarseClusters: Uint8Array;
  /** The two likeliest tags, one to a byte. */
  likelyTags: Uint16Array;
  /** For a frequent word, which of the tagger's tag sets holds all its tags. */
  tagSets: Uint16Array;
}

const CACHE_SIZE = 20_000;
const MAX_WORD_LENGTH = 40;
/** Digits say little beyond their number. */
export const vocabularyKey = (lower: string): string => lower.replace(/\d/g, "0");

function shapeOf(text: string): string {
  return text
    .replace(/\p{Lu}/gu, "X")
    .replace(/[^\P{L}X]/gu, "x")
    .replace(/\d/g, "0")
    .replace(/(.)\1{2,}/g, "$1$1");
}

/** Which open classes WordNet allows the word, and roughly how many senses it has in each. */
function wordNetClasses(lower: string, wordnet: WordNet): number {
  const own = wordnet.partsOfSpeech(lower);
  const inflected = (tag: string, pos: PartOfSpeech): number => {
    const lemma = wordnet.lemma(lower, tag);
    return lemma === lower ? 0 : wordnet.senseCount(lemma, pos);
  };
  return [
    own.n,
    inflected("NNS", "n"),
    own.v,
    inflected("VBZ", "v"),
    inflected("VBD", "v"),
    inflected("VBG", "v"),
    own.a,
    own.adv,
  ].reduce((classes, senses) => 3 * classes + (senses === 0 ? 0 : senses < 3 ? 1 : 2), 0);
}

/** A word's lemma under one tag, linked to those under its other tags. */
export interface KnownLemma {
  tag: Category;
  text: string;
  code: number;
  next: KnownLemma | undefined;
}

const MAX_KNOWN_LEMMAS = 8;

/** A spelling, with all that features need to know of it as numbers. */
export class Word {
  readonly lower: string;
  readonly lowerCode: number;
  /** The hash of its spelling in lower case, with all digits alike. */
  readonly id: number;
  readonly shape: number;
  readonly isCapitalized: boolean;
  readonly hasLowerCase: boolean;
  /** The hashes of its first one to three letters, and of its last one to four. */
  readonly prefixes: number[];
  readonly suffixes: number[];
  readonly fineCluster: number;
  readonly coarseCluster: number;
  readonly likelyTags: number;
  readonly tagSet: number;
  readonly wordNetClasses: number;
  /** The lemma that its ending suggests, whatever its tag: "tire" for "tired". */
  readonly stem: string;
  readonly stemCode: number;
  private lemmas: KnownLemma | undefined = undefined;

  constructor(
    readonly text: string,
    private readonly vocabulary: Vocabulary,
  ) {
    const { data, words, wordnet } = vocabulary;
    this.lower = text.toLowerCase();
    const key = vocabularyKey(this.lower);
    this.lowerCode = hashText(this.lower);
    this.id = hashText(key);
    const entry = words.indexOf(key, this.id);
    this.shape = hashText(shapeOf(text));
    this.isCapitalized = text.charCodeAt(0) !== this.lower.charCodeAt(0);
    this.hasLowerCase = text !== text.toUpperCase();
    this.prefixes = [hashText(key.slice(0, 1)), hashText(key.slice(0, 2)), hashText(key.slice(0, 3))];
    this.suffixes = [
      hashText(key.slice(-1)),
      hashText(key.slice(-2)),
      hashText(key.slice(-3)),
      hashText(key.slice(-4)),
    ];
    this.wordNetClasses = wordNetClasses(this.lower, wordnet);
    const ending = /(?:ing|ed|en|s)$/.exec(this.lower)?.[0];
    this.stem = ending
      ? wordnet.lemma(this.lower, ending === "s" ? "NNS" : ending === "ing" ? "VBG" : "VBN")
      : this.lower;
    this.stemCode = hashText(this.stem);
    this.fineCluster = (entry < 0 ? 0 : data.fineClusters[entry]) || this.suffixes[1];
    this.coarseCluster = entry < 0 ? 0 : data.coarseClusters[entry];
    this.likelyTags = (entry < 0 ? 0 : data.likelyTags[entry]) || combine(this.suffixes[1], this.wordNetClasses);
    this.tagSet = entry < 0 ? 0 : data.tagSets[entry];
  }

  lemma(tag: Category): KnownLemma {
    let count = 0;
    for (let known = this.lemmas; known; known = known.next, count++) if (known.tag === tag) return known;
    const text = this.vocabulary.wordnet.lemma(this.lower, tag.label);
    this.lemmas = { tag, text, code: hashText(text), next: count < MAX_KNOWN_LEMMAS ? this.lemmas : undefined };
    return this.lemmas;
  }
}

export class Vocabulary {
  readonly words: StringTable;
  /** Stands before and after every sentence. */
  readonly boundary: Word;
  private readonly cache = new Map<string, Word>();

  constructor(
    readonly data: VocabularyData,
    readonly wordnet: WordNet,
  ) {
    this.words = new StringTable(data.words);
    this.boundary = new Word("<sentence boundary>", this);
  }

  word(token: string): Word {
    const known = this.cache.get(token);
    if (known) return known;
    const half = MAX_WORD_LENGTH / 2;
    const copy = unsliced(token.length > MAX_WORD_LENGTH ? token.slice(0, half) + token.slice(-half) : token);
    const word = new Word(normalizeWord(copy), this);
    if (this.cache.size === CACHE_SIZE) this.cache.clear();
    if (token.length <= MAX_WORD_LENGTH) this.cache.set(copy, word);
    return word;
  }

  /** A sentence's words. Capitals say nothing where all letters are capitals, so there they are lowered. */
  sentence(tokens: readonly string[]): Word[] {
    const words = mapped(tokens, (token) => this.word(token));
    if (words.some((word) => word.hasLowerCase)) return words;
    const capitalized = words.filter((word) => word.isCapitalized).length;
    return capitalized < 2 ? words : mapped(words, (word) => this.word(word.lower));
  }
}
