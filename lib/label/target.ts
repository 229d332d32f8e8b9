import { NONE } from "../record/lists.js";
import type { Relation, Span } from "../record/types.js";
import type { Clause } from "../syntax/clause.js";
import { contentHead } from "../syntax/heads.js";
import { clauseOf } from "../syntax/relations.js";
import type { ParsedSentence } from "../syntax/sentence.js";
import type { TreeNode } from "../syntax/tree.js";
import { combine } from "../text/hash.js";
import type { Entry } from "./lexicon.js";

/** No feature or candidate looks at more siblings on one side, so that a huge flat tree stays linear. */
export const MAX_SIBLINGS = 10;
const NO_RELATIONS: Clause = { passive: false, relations: NONE };

/** A predicate's PropBank analysis, as evidence for the frame layer. */
export interface Guide {
  label: { code: number };
  arguments: readonly { candidate: Span; role: { code: number } }[];
}

/** The token that heads a multiword predicate: a verb's first word, or else the head of the phrase. */
function headToken(sentence: ParsedSentence, tokens: number[], pos: string): number {
  if (tokens.length === 1) return tokens[0];
  if (pos === "v") return tokens.find((token) => sentence.categories[token].isVerb) ?? tokens[0];
  const last = tokens[tokens.length - 1];
  if (pos === "prep" || pos === "scon") return last;
  let node = sentence.leaves[tokens[0]];
  while (node.parent && node.end <= last) node = node.parent;
  return tokens.includes(node.head) ? node.head : last;
}

/** The labels of a node's neighbours and, in its place, a mark. */
export function ruleAround(node: TreeNode, reach = MAX_SIBLINGS): number {
  let rule = node.parent?.code ?? 0;
  for (let offset = -reach; offset <= reach; offset++) {
    const sibling = node.sibling(offset);
    if (sibling && !sibling.category.isPunctuation) rule = combine(rule, offset === 0 ? 1 : sibling.code);
  }
  return rule;
}

/** A predicate in its sentence, with what its features share. */
export class Target {
  readonly head: number;
  readonly leaf: TreeNode;
  /** The run of tokens from its first word to the last that follows without a gap. */
  readonly start: number;
  readonly end: number;
  /** Training: numbers the corpus. 0 is running text, the kind that is labelled. */
  source = 0;
  /** Given grammatical relations, which replace the tree's. */
  relations: Relation[] | undefined = undefined;
  /** The guiding layer's analysis of this predicate, if it has one. */
  guide: Guide | undefined = undefined;
  /** The last word of a longer entry that starts at the same word, such as a particle. */
  passedOver: TreeNode | undefined = undefined;
  private knownClause: Clause | undefined = undefined;
  private knownGovernor = -2;

  constructor(
    readonly sentence: ParsedSentence,
    readonly tokens: number[],
    readonly entry: Entry,
  ) {
    this.head = headToken(sentence, tokens, entry.pos);
    this.leaf = sentence.leaves[this.head];
    this.start = tokens[0];
    let run = 1;
    while (run < tokens.length && tokens[run] === tokens[0] + run) run++;
    this.end = this.start + run;
  }

  get clause(): Clause {
    this.knownClause ??= this.findClause();
    return this.knownClause;
  }

  private findClause(): Clause {
    if (this.relations) return clauseOf(this.sentence, this.head, this.relations);
    if (!this.leaf.category.isVerb) return NO_RELATIONS;
    const notes = this.sentence.notesOn(this.head);
    notes.clause ??= clauseOf(this.sentence, this.head);
    return notes.clause;
  }

  get isPassive(): boolean {
    return this.clause.passive;
  }

  /** The largest phrase that the predicate heads. */
  get phrase(): TreeNode {
    let node = this.leaf;
    while (node.parent && node.parent.headChild === node) node = node.parent;
    return node;
  }

  /** The token that the predicate's phrase depends on, or -1. */
  get governor(): number {
    if (this.knownGovernor === -2) this.knownGovernor = this.phrase.parent?.head ?? -1;
    return this.knownGovernor;
  }

  /** The content word that the predicate depends on, past a preposition, auxiliary or complementiser; or -1. */
  get contentGovernor(): number {
    for (let node = this.phrase.parent; node; node = node.parent) {
      const head = contentHead(node);
      if (head !== this.head) return head;
    }
    return -1;
  }

  /** The nearest phrase after the predicate's words, within its own phrase. */
  get complement(): TreeNode | undefined {
    for (let node = this.leaf; node.parent && node.parent.headChild === node; node = node.parent) {
      const next = node.sibling(1);
      if (next) return next.label === "PRT" ? (next.sibling(1) ?? next) : next;
    }
    return undefined;
  }
}
