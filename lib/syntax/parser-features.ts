import { FeatureList } from "../svm/features.js";
import { numbered, Templates, templateList } from "../svm/templates.js";
import { combine } from "../text/hash.js";
import { categoryOf } from "./category.js";
import type { Grammar } from "./grammar.js";
import { Item } from "./item.js";
import type { TagGuess } from "./tagger.js";
import type { Word } from "./vocabulary.js";

/**
 * s0 to s3 are the top of the stack and q0 to q3 the next tokens. Of an item: c is its label; w, t, k and K
 * its head's word, tag, fine and coarse cluster; m and M its content word and that word's cluster;
 * l and r its children; rule their labels with its own; len its length; fw, ft, lw and lt its first and last word and tag.
 */
const ITEM_ATOMS = [
  "c",
  "w",
  "t",
  "k",
  "K",
  "m",
  "M",
  "rule",
  "len",
  "fw",
  "ft",
  "lw",
  "lt",
  "l.c",
  "l.w",
  "r.c",
  "r.w",
] as const;
// biome-ignore format: a row per position
const ATOMS = [
  ...ITEM_ATOMS.map((atom) => `s0.${atom}` as const),
  ...ITEM_ATOMS.map((atom) => `s1.${atom}` as const),
  "s2.c", "s2.w", "s2.t", "s2.lt", "s2.lw", "s3.c",
  "q0.w", "q0.t", "q0.k", "q0.t2", "q0.shape", "q1.w", "q1.t", "q2.t", "q3.t",
  "verbAhead", "commas", "doubt", "bestTag", "s0.shape", "source",
] as const;
const A = numbered(ATOMS);
const [S0, S1, S2, S3, Q0, Q1, Q2, Q3] = [
  A["s0.c"],
  A["s1.c"],
  A["s2.c"],
  A["s3.c"],
  A["q0.w"],
  A["q1.w"],
  A["q2.t"],
  A["q3.t"],
];

export interface ParserTemplates {
  /** For choosing between a shift and the reductions. */
  move: string[];
  /** For choosing the unary chain over a new item. */
  chain: string[];
  /** For choosing among a shifted word's tags. */
  tag: string[];
}

// After Zhu et al. (2013), with the span features of Hall et al. (2014).
export const PARSER_TEMPLATES: ParserTemplates = {
  move: templateList(`
    s0.c+s0.w s0.c+s0.k s1.c+s1.w s1.c+s1.k s0.c+s0.m q0.w+q0.t s0.c+q0.k s0.c+s0.l.c+s0.l.w s0.c+s0.r.c+s0.r.w
    s1.c+s1.r.c+s1.r.w s0.c+s1.c+source s0.w+s0.c+s1.c s0.t+s0.c+s1.t+s1.c s0.rule+s1.c s0.c+s1.rule s0.c+s1.k+s1.c
    s0.K+s1.K+s0.c+s1.c s0.w+s0.M+s1.c s0.w+s0.M+s1.K s0.w+s0.c+q0.t s0.c+s0.t+q0.t+q0.t2 s0.rule+q0.t s1.w+s1.c+q0.t
    s1.c+s0.c+q0.w s1.k+s0.c+q0.w s1.rule+s0.c+q0.t s0.c+s1.c+s2.w s0.c+s1.c+s2.c+s3.c s0.c+s1.c+s2.c+q0.t
    s0.c+q0.w+q1.t s0.c+q0.t+q1.w s0.c+q0.t+q1.t+q2.t s0.c+s0.shape+q0.shape+q0.t s0.c+s0.fw+s1.c s1.c+s1.fw+s0.c
    s0.c+s1.c+s1.ft+s0.lt s1.lt+s0.ft+s0.c+s1.c s2.lt+s1.ft+s1.c+s0.c s0.lt+s0.c+q0.t s0.c+s0.len+s1.c
    s0.c+s1.c+verbAhead s0.c+commas+q0.t+s1.c
  `),
  chain: templateList(`
    s0.c+source s0.c+s0.w s0.rule+s0.t s0.c+s0.t+s1.c s0.c+s1.c+s1.w s0.c+s0.w+s1.c s0.c+s1.c+s2.c s0.c+s0.t+s1.rule
    s0.c+q0.w s0.c+q0.k s0.c+q0.t+q0.t2 s0.c+q0.t+q1.t s0.c+s1.c+q0.t s0.c+s0.shape+q0.shape s0.c+s1.c+verbAhead
  `),
  tag: templateList(`
    doubt s0.c+bestTag+doubt s0.c+s0.w s0.c+bestTag+s1.c s0.c+s1.lt+s1.c s0.c+s1.lt+q0.t s0.c+s1.c+s2.c s0.c+s1.lw
    s0.c+bestTag+verbAhead
  `),
};

const LOOKAHEAD = 4;

const lengthBucket = (length: number): number => (length < 5 ? length : length < 8 ? 5 : length < 13 ? 6 : 7);

/** Describes parser states within one sentence at a time. */
export class ParserFeatures {
  private readonly features = new FeatureList();
  private readonly atoms = new Int32Array(ATOMS.length + 1);
  private readonly moveTemplates: Templates;
  private readonly chainTemplates: Templates;
  private readonly tagTemplates: Templates;
  private readonly missing: Item;
  private readonly comma: number;
  private readonly isFiniteVerb: boolean[];
  private readonly isStop: boolean[];
  /** By token. `words` is shifted by one, so that `missing`, at token −1, reads the boundary. */
  private readonly words: Word[];
  private readonly tags: number[] = [];
  private readonly secondTags: number[] = [];
  private readonly commasBefore: number[] = [0];
  private readonly verbAhead: number[] = [];

  constructor(
    templates: ParserTemplates,
    private readonly grammar: Grammar,
    private readonly boundary: Word,
  ) {
    this.moveTemplates = new Templates(templates.move, ATOMS, this.atoms);
    this.chainTemplates = new Templates(templates.chain, ATOMS, this.atoms);
    this.tagTemplates = new Templates(templates.tag, ATOMS, this.atoms);
    const { none, labels } = grammar;
    this.missing = new Item().becomeWord(-1, none, undefined);
    this.words = [boundary];
    this.comma = labels.indexOf(",");
    this.isFiniteVerb = labels.map((label) => categoryOf(label).isFiniteVerb);
    this.isStop = labels.map((label) => /^(,|:|CC|WDT|WP|WRB)$/.test(label));
  }

  startSentence(words: readonly Word[], guesses: TagGuess[][], source: number): void {
    this.atoms[A.source] = source;
    for (let token = 0; token < words.length + LOOKAHEAD; token++) {
      const isPast = token >= words.length;
      this.words[token + 1] = isPast ? this.boundary : words[token];
      this.tags[token] = isPast ? this.grammar.none : guesses[token][0].tag;
      this.secondTags[token] = isPast || guesses[token].length === 1 ? -1 : guesses[token][1].tag;
      this.commasBefore[token + 1] = this.commasBefore[token] + Number(this.tags[token] === this.comma);
      this.verbAhead[token] = 0;
    }
    // 0: no finite verb follows; 1: one does, after a comma or a connective; 2: one does before any.
    for (let token = words.length - 1; token >= 0; token--) {
      const next = this.verbAhead[token + 1];
      const tag = this.tags[token];
      this.verbAhead[token] = this.isFiniteVerb[tag] ? 2 : this.isStop[tag] ? Math.min(next, 1) : next;
    }
  }

  /** This and the next two are for the state that was described last. */
  forMove(): FeatureList {
    return this.list(this.moveTemplates);
  }

  forChain(): FeatureList {
    return this.list(this.chainTemplates);
  }

  forTag(guesses: TagGuess[], rank: number): FeatureList {
    this.atoms[A.bestTag] = guesses[0].tag;
    this.atoms[A.doubt] = Math.floor(8 * guesses[rank || 1].deficit) + (rank === 0 ? 100 : 0);
    return this.list(this.tagTemplates);
  }

  private list(templates: Templates): FeatureList {
    this.features.length = 0;
    templates.addTo(this.features);
    return this.features;
  }

  describe(s0: Item): void {
    const { atoms, words, tags, missing, commasBefore } = this;
    const s1 = s0.below ?? missing;
    const s2 = s1.below ?? missing;
    const next = s0.end;
    this.describeItem(s0, S0);
    this.describeItem(s1, S1);
    atoms[S2] = s2.label;
    atoms[S2 + 1] = words[s2.head + 1].id;
    atoms[S2 + 2] = s2.headTag;
    atoms[S2 + 3] = s2.lastTag;
    atoms[S2 + 4] = words[s2.end].id;
    atoms[S3] = (s2.below ?? missing).label;
    const q0 = words[next + 1];
    atoms[Q0] = q0.id;
    atoms[Q0 + 1] = tags[next];
    atoms[Q0 + 2] = q0.fineCluster;
    atoms[Q0 + 3] = this.secondTags[next];
    atoms[Q0 + 4] = q0.shape;
    atoms[Q1] = words[next + 2].id;
    atoms[Q1 + 1] = tags[next + 1];
    atoms[Q2] = tags[next + 2];
    atoms[Q3] = tags[next + 3];
    atoms[A.verbAhead] = this.verbAhead[next];
    const commasInS1 = commasBefore[s0.start] - commasBefore[Math.max(s1.start, 0)];
    atoms[A.commas] = 3 * Math.min(2, commasInS1) + Math.min(2, commasBefore[next] - commasBefore[s0.start]);
    atoms[A["s0.shape"]] = words[next].shape;
  }

  /** Writes ITEM_ATOMS in their order. */
  private describeItem(item: Item, at: number): void {
    const { atoms, words, missing } = this;
    const head = words[item.head + 1];
    const content = words[item.content + 1];
    const left = item.left ?? missing;
    const right = item.right ?? missing;
    atoms[at] = item.label;
    atoms[at + 1] = head.id;
    atoms[at + 2] = item.headTag;
    atoms[at + 3] = head.fineCluster;
    atoms[at + 4] = head.coarseCluster;
    atoms[at + 5] = content.id;
    atoms[at + 6] = content.coarseCluster;
    atoms[at + 7] = combine(item.label + 256 * item.inner, left.label + 256 * right.label);
    atoms[at + 8] = lengthBucket(item.end - item.start);
    atoms[at + 9] = words[item.start + 1].id;
    atoms[at + 10] = item.firstTag;
    atoms[at + 11] = words[item.end].id;
    atoms[at + 12] = item.lastTag;
    atoms[at + 13] = left.label;
    atoms[at + 14] = words[left.head + 1].id;
    atoms[at + 15] = right.label;
    atoms[at + 16] = words[right.head + 1].id;
  }
}
