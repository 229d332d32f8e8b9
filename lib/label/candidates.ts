import type { Span } from "../record/types.js";
import { contentHead } from "../syntax/heads.js";
import { mainNode } from "../syntax/relations.js";
import type { ParsedSentence } from "../syntax/sentence.js";
import type { TreeNode } from "../syntax/tree.js";
import { combine } from "../text/hash.js";
import type { LabelType, RoleType } from "./lexicon.js";
import { MAX_SIBLINGS, type Target } from "./target.js";

/** How a candidate came to be one. */
export const KINDS = {
  /** A sister of the predicate or of a phrase above it (Xue and Palmer 2004). */
  sister: 0,
  /** A child of such a sister. */
  niece: 1,
  /** The predicate's own words. */
  self: 2,
  /** A phrase around the predicate. */
  ancestor: 3,
  /** Neighbouring sisters joined. */
  joined: 4,
  /** A sister without a phrase from its right edge. */
  trimmed: 5,
  /** All of a phrase that comes before the predicate's own phrase. */
  preceding: 6,
  /** A phrase from a sister's right edge. */
  detached: 7,
  /** A span that was given, and is none of these. */
  other: 8,
  /** A sister with the phrase after it. */
  extended: 9,
  /** The head of an object. */
  headNoun: 10,
  /** Part of a multiword predicate. */
  ownWord: 11,
} as const;

const MAX_LEVELS = 14;
const MAX_RUN = 120;
const MAX_CUT_DEPTH = 5;
const DETACHABLE = new Set(["PP", "SBAR", "S", "VP", "ADVP", "NP"]);
/** Wider candidates are sought only this near the predicate. */
const NEAR_LEVELS = 5;

/** The predicate's word or a phrase above it. */
export interface Step {
  node: TreeNode;
  /** The labels on the way up to it. */
  path: number;
  /** The path in which a run of one label counts once. */
  shortPath: number;
  /** Twice the number of clauses that end below it, plus 1 if a subject was passed on the way. */
  crossing: number;
}

/** The phrases above a predicate, with the paths that lead up to them. */
export class Spine {
  readonly steps: Step[] = [];
  /** The arguments found so far. Candidates are classified from the most promising down. */
  readonly settled: { candidate: Candidate; role: RoleType }[] = [];
  /** Set once the label is chosen. */
  label: LabelType | undefined = undefined;

  constructor(readonly target: Target) {
    let path = target.leaf.label.charCodeAt(0);
    let shortPath = path;
    let clauses = 0;
    let passedSubject = 0;
    let below: TreeNode | undefined;
    for (let node: TreeNode | undefined = target.leaf; node && node.label !== "TOP"; node = node.parent) {
      if (below) path = combine(path, node.code);
      if (below && node.label !== below.label) shortPath = combine(shortPath, node.code);
      this.steps.push({ node, path, shortPath, crossing: 2 * Math.min(3, clauses) + passedSubject });
      if (node.label[0] === "S" && node.label !== "SBAR" && below) {
        clauses++;
        if (below.sibling(-1)?.label === "NP" || below.sibling(-2)?.label === "NP") passedSubject = 1;
      }
      below = node;
    }
  }
}

/** A run of tokens that may fill a role. */
export class Candidate implements Span {
  /** The place in the spine of the lowest phrase that holds both the candidate and the predicate. */
  readonly level: number;
  readonly step: Step;
  readonly sentence: ParsedSentence;
  /** That phrase's child on the candidate's side. */
  readonly branch: TreeNode;
  /** The labels from there down to the candidate. */
  readonly descent: number;
  /** −1 before the predicate, 1 after it, 0 on it. */
  readonly side: number;
  /** The filter's score. */
  promise = 0;
  /** The best such score among the candidates that overlap this one. */
  rivalPromise = -9;
  private knownContent = -1;

  constructor(
    readonly spine: Spine,
    /** The constituent that the candidate is, or that heads it. */
    readonly node: TreeNode,
    readonly kind: number,
    readonly start: number = node.start,
    readonly end: number = node.end,
  ) {
    const { head, leaf, sentence } = spine.target;
    this.sentence = sentence;
    this.side = end <= head ? -1 : start > head ? 1 : 0;
    let descent = 8 * kind + this.side;
    let branch = node;
    let common = node;
    for (; !common.covers(leaf) && common.parent; common = common.parent) {
      descent = combine(descent, common.code);
      branch = common;
    }
    let level = 0;
    while (level < spine.steps.length - 1 && spine.steps[level].node !== common) level++;
    this.level = level;
    this.step = spine.steps[level];
    this.branch = branch;
    this.descent = descent;
  }

  /** The token of the content word. */
  get content(): number {
    if (this.knownContent < 0) {
      const content = contentHead(this.node);
      this.knownContent = content >= this.start && content < this.end ? content : this.end - 1;
    }
    return this.knownContent;
  }
}

const isFiller = ({ label, category }: TreeNode): boolean => category.isPunctuation || label === "CC";

/** Where a run of tokens ends without its last commas and stops, which FrameNet mostly leaves out of roles. */
export function endOfWords({ leaves }: ParsedSentence, { start, end }: Span): number {
  let last = end - 1;
  while (last > start && (leaves[last].label === "," || leaves[last].label === "." || leaves[last].label === ":"))
    last--;
  return last + 1;
}

function holdsAny(start: number, end: number, tokens: number[]): boolean {
  for (let at = 0; at < tokens.length; at++) if (tokens[at] >= start && tokens[at] < end) return true;
  return false;
}

class CandidateList {
  readonly candidates: Candidate[] = [];

  constructor(
    private readonly spine: Spine,
    private readonly wide: boolean,
  ) {}

  addNode(node: TreeNode, kind: number): void {
    if (node.category.isPunctuation) return;
    const { sentence } = this.spine.target;
    this.add(node, kind, node.start, this.wide ? endOfWords(sentence, node) : node.end);
  }

  /** Adds a run of tokens, less the punctuation and conjunctions at its ends. */
  addRun(from: number, to: number, kind: number): void {
    const { sentence } = this.spine.target;
    let start = from;
    let end = to;
    if (end - start > MAX_RUN) return;
    while (start < end && isFiller(sentence.leaves[start])) start++;
    while (start < end && isFiller(sentence.leaves[end - 1])) end--;
    if (start < end && this.isNew(start, end)) this.add(mainNode(sentence, { start, end }), kind, start, end);
  }

  private add(node: TreeNode, kind: number, start: number, end: number): void {
    const { target } = this.spine;
    const isParticle = end - start === 1 && start !== target.head && target.entry.pos === "v";
    if ((!this.wide || isParticle) && holdsAny(start, end, target.tokens)) return;
    if (kind === KINDS.sister || this.isNew(start, end))
      this.candidates.push(new Candidate(this.spine, node, kind, start, end));
  }

  private isNew(start: number, end: number): boolean {
    const { candidates } = this;
    for (let at = candidates.length - 1; at >= 0; at--)
      if (candidates[at].start === start && candidates[at].end === end) return false;
    return true;
  }
}

function addSisters(list: CandidateList, below: TreeNode): void {
  const sisters = (below.parent as TreeNode).children;
  for (
    let index = Math.max(0, below.index - MAX_SIBLINGS);
    index < Math.min(sisters.length, below.index + MAX_SIBLINGS);
    index++
  ) {
    if (index !== below.index) list.addNode(sisters[index], KINDS.sister);
  }
}

/** The children of a sister. They and the kinds below mend the parser's commonest mistake: a wrong attachment. */
function addNieces(list: CandidateList, sister: TreeNode): void {
  let node = sister;
  while (node.children.length === 1) node = node.children[0];
  if (node.children.length > MAX_SIBLINGS) return;
  for (let at = 0; at < node.children.length; at++) {
    const child = node.children[at];
    if (!child.isLeaf || child.label === "PRP$") list.addNode(child, KINDS.niece);
  }
}

/** Each phrase that hangs on a sister's right edge, and the sister without it: it may be attached too low. */
function addCuts(list: CandidateList, sister: TreeNode): void {
  let node = sister;
  for (let depth = 0; depth < MAX_CUT_DEPTH && !node.isLeaf; depth++) {
    const last = node.children[node.children.length - 1];
    if (DETACHABLE.has(last.label) && (node.label === "NP" || node.children.length > 2)) {
      list.addNode(last, KINDS.detached);
      list.addRun(sister.start, last.start, KINDS.trimmed);
    }
    node = last;
  }
}

/** The last sister with the phrase that follows it further up: that one may be attached too high. */
function addExtension(list: CandidateList, below: TreeNode): void {
  const { children } = below.parent as TreeNode;
  const last = children[children.length - 1];
  if (last === below) return;
  let above = below.parent;
  while (above && !above.sibling(1)) above = above.parent;
  const next = above?.sibling(1);
  const following = next && isFiller(next) ? next.sibling(1) : next;
  if (following && !following.isLeaf) list.addRun(last.start, following.end, KINDS.extended);
}

function addJoins(list: CandidateList, below: TreeNode, wide: boolean): void {
  const parent = below.parent as TreeNode;
  const left = below.sibling(-2);
  const right = below.sibling(2);
  if (right) list.addRun(below.end, right.end, KINDS.joined);
  if (left) list.addRun(left.start, below.start, KINDS.joined);
  if (!wide) return;
  list.addRun(below.end, parent.end, KINDS.joined);
  list.addRun(parent.start, below.start, KINDS.joined);
  if (left && parent.children[0].isLeaf) list.addRun(parent.children[0].end, below.start, KINDS.joined);
}

/** What only frames' roles take: the predicate itself, and all that comes before a preposition or adverb. */
function addOwnWords(list: CandidateList, { steps, target }: Spine): void {
  list.addRun(target.start, target.end, KINDS.self);
  if (target.end - target.start > 1) {
    list.addRun(target.end - 1, target.end, KINDS.ownWord);
    list.addRun(target.start, target.end - 1, KINDS.ownWord);
  }
  if (target.entry.pos === "v") return;
  if (steps.length > 1) list.addNode(steps[1].node, KINDS.ancestor);
  const end = Math.min(target.phrase.start, target.start);
  const levels = Math.min(steps.length, target.entry.pos === "n" ? 3 : NEAR_LEVELS + 1);
  for (let level = 1; level < levels; level++) list.addRun(steps[level].node.start, end, KINDS.preceding);
}

/** The spans that may be a predicate's arguments. `wide` adds those that only frames' roles take. */
export function candidatesOf(spine: Spine, wide: boolean): Candidate[] {
  const { steps, target } = spine;
  const list = new CandidateList(spine, wide);
  const levels = Math.min(steps.length - 1, MAX_LEVELS);
  for (let level = 0; level < levels; level++) addSisters(list, steps[level].node);
  for (let at = 0, sisters = list.candidates.length; at < sisters; at++) {
    const { node, level, side, start } = list.candidates[at];
    if (level <= NEAR_LEVELS) addNieces(list, node);
    if (side > 0 ? level <= 2 : level <= NEAR_LEVELS && node.label === "NP") addCuts(list, node);
    // The noun of a light verb: "take a [walk]".
    if (!wide && level === 1 && side > 0 && node.label === "NP" && start <= target.end + 1) {
      list.addNode(target.sentence.leaves[node.head], KINDS.headNoun);
    }
  }
  for (let level = 0; level < Math.min(levels, wide ? NEAR_LEVELS : 2); level++)
    addJoins(list, steps[level].node, wide);
  for (let level = 0; level < Math.min(levels, 2); level++) addExtension(list, steps[level].node);
  if (wide) addOwnWords(list, spine);
  return list.candidates;
}

/** The candidate for any run of tokens. */
export function candidateAt(spine: Spine, tokens: Span, known: Candidate[]): Candidate {
  const found = known.find(({ start, end }) => start === tokens.start && end === tokens.end);
  return found ?? new Candidate(spine, mainNode(spine.target.sentence, tokens), KINDS.other, tokens.start, tokens.end);
}
