import { insertInOrder, NONE } from "../record/lists.js";
import { bestClass, Choice, type Classifier, viewOf } from "../svm/choice.js";
import { FeatureList } from "../svm/features.js";
import { openClassifier, type WeightsData } from "../svm/stored.js";
import { numbered, Templates, templateList } from "../svm/templates.js";
import { hashText } from "../text/hash.js";
import { categoryOf } from "./category.js";
import type { Word } from "./vocabulary.js";

export interface TaggerData {
  tags: string[];
  /** The tags that a word may have. The first set is all of them. */
  tagSets: number[][];
  templates: string[];
  weights: WeightsData;
}

/** A tag for the parser to consider, and how far its score lies below the best one's. */
export interface TagGuess {
  tag: number;
  deficit: number;
}

const QUOTE = hashText('"');
const MAX_GUESSES = 3;
const MAX_DEFICIT = 0.9;

const isLikelier = (a: TagGuess, b: TagGuess): boolean => a.deficit < b.deficit;

// biome-ignore format: a row per position
const ATOMS = [
  "word", "shape", "likely", "fine", "coarse", "wordnet", "casing", "source", "quotes", "verbs",
  "prefix1", "prefix2", "prefix3", "suffix1", "suffix2", "suffix3", "suffix4",
  "left.word", "left.shape", "left.likely", "left.fine", "left.suffix3",
  "right.word", "right.shape", "right.likely", "right.fine", "right.suffix3",
  "left2.word", "left2.likely", "left3.likely", "right2.word", "right2.likely",
] as const;
const A = numbered(ATOMS);

export const TAGGER_TEMPLATES = templateList(`
  bias word word+shape shape+casing likely likely+shape+casing fine fine+shape coarse+suffix2 wordnet wordnet+shape
  prefix1 prefix2 prefix3 suffix1+shape suffix2 suffix3 suffix4 word+quotes source+word source+shape+likely
  left.word left.likely left.fine left.suffix3 right.word right.likely right.fine right.suffix3
  left2.word left2.likely right2.word right2.likely
  left.word+word word+right.word left.word+right.word left.shape+shape+right.shape
  left.word+likely likely+right.word left.likely+word word+right.likely left.likely+likely likely+right.likely
  left.likely+likely+right.likely left2.likely+left.likely left2.word+left.likely+likely
  left3.likely+left2.likely+left.likely right.likely+right2.likely word+right.likely+right2.likely
  left2.likely+left.likely+likely left.word+suffix2 verbs+likely verbs+suffix1+right.likely left.likely+suffix1+right.likely
`);

export function tagChoices(tagSets: number[][]): Choice[] {
  return tagSets.map((tags, set) => new Choice(`${set}`, tags.length, [viewOf(tags)]));
}

/** Each token is judged on the words around it alone (Moore 2014); the parser settles the close calls. */
export class TaggerFeatures {
  private readonly features = new FeatureList();
  private readonly templates: Templates;
  private words: readonly Word[] = NONE;
  private readonly quotesBefore: number[] = [];
  private isTitleCase = false;
  /** By a tag's number plus one, as in a word's `likelyTags`. */
  private readonly isFiniteVerb: boolean[];
  private verbCount = 0;

  constructor(
    templates: string[],
    tags: string[],
    private readonly boundary: Word,
  ) {
    this.isFiniteVerb = [false, ...tags.map((tag) => categoryOf(tag).isFiniteVerb)];
    this.templates = new Templates(templates, ATOMS);
  }

  /** `source` numbers the treebank, so that one's habits are not learned as the language's. */
  startSentence(words: readonly Word[], source = 0): void {
    this.words = words;
    this.templates.atoms[A.source] = source;
    this.verbCount = 0;
    let quotes = 0;
    let capitalized = 0;
    let lowerCase = 0;
    for (let token = 0; token < words.length; token++) {
      const word = words[token];
      this.verbCount += this.looksLikeVerb(word);
      if (word.isCapitalized) capitalized++;
      else if (word.hasLowerCase) lowerCase++;
      this.quotesBefore[token] = word.lowerCode === QUOTE ? quotes++ : quotes;
    }
    this.isTitleCase = capitalized > 2 * lowerCase;
    this.templates.atoms[A.casing] = capitalized === 0 ? 4 : 0;
  }

  of(token: number): FeatureList {
    const { atoms } = this.templates;
    const word = this.words[token];
    const left = this.wordAt(token - 1);
    const right = this.wordAt(token + 1);
    const opens = token === 0 || (left.lower.length === 1 && '":(*-'.includes(left.lower));
    atoms[A.word] = word.id;
    atoms[A.shape] = word.shape;
    atoms[A.likely] = word.likelyTags;
    atoms[A.fine] = word.fineCluster;
    atoms[A.coarse] = word.coarseCluster;
    atoms[A.wordnet] = word.wordNetClasses;
    atoms[A.casing] = (atoms[A.casing] & 4) + 2 * Number(this.isTitleCase) + Number(opens);
    atoms[A.quotes] = word.lowerCode === QUOTE ? 1 + (this.quotesBefore[token] % 2) : 0;
    // A sentence that has no other verb makes one of a word that looks like a noun.
    atoms[A.verbs] = Math.min(2, this.verbCount - this.looksLikeVerb(word));
    for (let length = 0; length < 3; length++) atoms[A.prefix1 + length] = word.prefixes[length];
    for (let length = 0; length < 4; length++) atoms[A.suffix1 + length] = word.suffixes[length];
    this.describeNeighbour(left, A["left.word"]);
    this.describeNeighbour(right, A["right.word"]);
    atoms[A["left2.word"]] = this.wordAt(token - 2).id;
    atoms[A["left2.likely"]] = this.wordAt(token - 2).likelyTags;
    atoms[A["left3.likely"]] = this.wordAt(token - 3).likelyTags;
    atoms[A["right2.word"]] = this.wordAt(token + 2).id;
    atoms[A["right2.likely"]] = this.wordAt(token + 2).likelyTags;
    this.features.clear();
    this.templates.addTo(this.features);
    return this.features;
  }

  private looksLikeVerb({ likelyTags }: Word): number {
    // An unknown word has a hash in place of its likely tags.
    return likelyTags >= 0 && likelyTags <= 0xffff && this.isFiniteVerb[likelyTags & 0xff] ? 1 : 0;
  }

  private wordAt(token: number): Word {
    return token >= 0 && token < this.words.length ? this.words[token] : this.boundary;
  }

  private describeNeighbour(word: Word, first: number): void {
    const { atoms } = this.templates;
    atoms[first] = word.id;
    atoms[first + 1] = word.shape;
    atoms[first + 2] = word.likelyTags;
    atoms[first + 3] = word.fineCluster;
    atoms[first + 4] = word.suffixes[2];
  }
}

export class Tagger {
  readonly tags: string[];
  private readonly tagSets: number[][];
  private readonly choices: Choice[];
  /** By tag: the guesses of a word that has no other. */
  private readonly certain: TagGuess[][];
  private readonly features: TaggerFeatures;
  private readonly classifier: Classifier;
  private readonly scores: Float64Array;

  constructor(data: TaggerData, boundary: Word) {
    this.tags = data.tags;
    this.tagSets = data.tagSets;
    this.certain = data.tags.map((_, tag) => [{ tag, deficit: 0 }]);
    this.choices = tagChoices(data.tagSets);
    this.features = new TaggerFeatures(data.templates, data.tags, boundary);
    this.classifier = openClassifier({ kind: "linear", weights: data.weights });
    this.scores = new Float64Array(data.tags.length);
  }

  /** Each token's plausible tags, best first. Tokens share these lists: do not change them. */
  guess(words: readonly Word[], source = 0): TagGuess[][] {
    this.features.startSentence(words, source);
    const all: TagGuess[][] = [];
    for (let token = 0; token < words.length; token++) all.push(this.guessAt(token, words[token].tagSet));
    return all;
  }

  private guessAt(token: number, tagSet: number): TagGuess[] {
    const { scores } = this;
    const tags = this.tagSets[tagSet];
    if (tags.length === 1) return this.certain[tags[0]];
    this.classifier.score(this.choices[tagSet], this.features.of(token), scores);
    const best = bestClass(scores, tags.length);
    let guesses = this.certain[tags[best]];
    for (let index = 0; index < tags.length; index++) {
      const deficit = scores[best] - scores[index];
      if (index === best || deficit >= MAX_DEFICIT) continue;
      guesses = guesses.slice();
      insertInOrder(guesses, { tag: tags[index], deficit }, isLikelier);
      if (guesses.length > MAX_GUESSES) guesses.pop();
    }
    return guesses;
  }
}
