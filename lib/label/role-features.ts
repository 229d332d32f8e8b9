import { NONE } from "../record/lists.js";
import type { Atom } from "../svm/templates.js";
import { contentHead } from "../syntax/heads.js";
import { antecedent } from "../syntax/relations.js";
import type { TreeNode } from "../syntax/tree.js";
import { combine, hashText, scramble } from "../text/hash.js";
import type { Candidate } from "./candidates.js";
import { overlap } from "./decode.js";
import { regionAt, supersenseAt } from "./semantics.js";
import { MAX_SIBLINGS, ruleAround } from "./target.js";

/** Moldovan et al.'s Table 1: the template for each of their features. */
export const MOLDOVAN_FEATURES = {
  F1: "phraseType",
  F2: "governingCategory",
  F3: "path",
  F4: "position",
  F5: "voice",
  F6: "headWord",
  F7: "lemma",
  F8: "predicate",
  F9: "extendedCategory",
  F10: "grammaticalRule",
  F11: "predicateTag",
  F12: "argumentStructure",
  F13: "frame",
  F14: "distance",
  F15: "propbankArgument",
  F16: "diathesis",
} as const;

const MAX_BETWEEN = 25;

const bucket = (count: number): number => (count < 4 ? count : count < 7 ? 4 : count < 12 ? 5 : count < 22 ? 6 : 7);
const isMarked = ({ label }: TreeNode): boolean => label === "PP" || label === "SBAR" || label === "WHPP";

function governingCategory({ node }: Candidate): number {
  if (node.label !== "NP") return 0;
  let above = node.parent;
  while (above && above.label !== "VP" && above.label[0] !== "S") above = above.parent;
  return above?.code ?? 1;
}

/** The first word of a phrase that is introduced by one: a preposition, a complementiser or "to". */
function marker(candidate: Candidate): number {
  const { node, start } = candidate;
  const sentence = candidate.sentence;
  if (isMarked(node)) return sentence.words[node.head].id;
  if (node.label === "S" || node.label === "VP") return sentence.tagAt(node.head);
  const first = sentence.leaves[start].label;
  return first === "IN"
    ? sentence.words[start].id
    : sentence.tags[candidate.end - 1] === "POS" || node.label === "PRP$"
      ? 1
      : 0;
}

function grammaticalRule({ spine, level, branch }: Candidate): number {
  const toPredicate = spine.steps[Math.max(0, level - 1)].node;
  let rule = spine.steps[level].node.code;
  for (let offset = -4; offset <= 4; offset++) {
    const child = toPredicate.sibling(offset);
    if (child) rule = combine(rule, offset === 0 ? 1 : child === branch ? child.code + 1 : child.code);
  }
  return rule;
}

function argumentStructure({ node }: Candidate): number {
  let structure = node.code;
  for (let below = node.headChild; below; below = below.headChild) {
    const { children } = below.parent as TreeNode;
    for (let at = 0; at < children.length && at < MAX_SIBLINGS; at++) {
      structure = combine(structure, children[at].code + (at === below.index ? 1 : 0));
    }
  }
  return structure;
}

function distance({ spine: { target }, start, end, side }: Candidate): number {
  return side === 0 ? 0 : bucket(1 + Math.max(0, side < 0 ? target.start - end : start - target.end));
}

/** An argument with the same span or, marked apart, one that only shares an end with it. */
function propbankArgument({ spine, start, end }: Candidate): number {
  const { guide } = spine.target;
  if (!guide) return 0;
  let found = 1;
  for (let at = 0; at < guide.arguments.length; at++) {
    const { candidate: span, role } = guide.arguments[at];
    if (span.start === start && span.end === end) return role.code;
    if (span.start < end && start < span.end) found = 2 + Number(span.start <= start && end <= span.end);
  }
  return found;
}

function diathesis({ spine: { target } }: Candidate): number {
  let pattern = 0;
  for (const { role, candidate } of target.guide?.arguments ?? NONE)
    pattern = combine(pattern, role.code + Number(candidate.start > target.head));
  return pattern;
}

/** A relative pronoun has the relation of the noun that it stands for. */
function relation(candidate: Candidate): number {
  const { spine, node } = candidate;
  const isPronoun = node.label === "WHNP" && node.parent !== undefined;
  const content = isPronoun ? contentHead(antecedent(node)) : candidate.content;
  const { relations } = spine.target.clause;
  let at = 0;
  while (at < relations.length && relations[at].token !== content) at++;
  if (at === relations.length) return 0;
  const found = relations[at];
  const isWhole = found.name === "prepositional" ? node.label === "PP" : node.label !== "PP";
  return found.name.length + 16 * found.name.charCodeAt(1) + (isWhole ? 0 : 4096) + (isPronoun ? 8192 : 0);
}

/** Which of verbs, commas and conjunctions stand between the candidate and the predicate. */
function between({ spine: { target }, start, end, side }: Candidate): number {
  const { categories } = target.sentence;
  const from = side < 0 ? end : target.end;
  const to = Math.min(side < 0 ? target.start : start, from + MAX_BETWEEN);
  let found = 0;
  for (let token = from; token < to; token++) found |= categories[token].barrier;
  return found;
}

/** The tags between the candidate and the predicate, if they are few: evidence that does not rest on the parse. */
function tagsBetween({ spine: { target }, start, end, side }: Candidate): number {
  const from = side < 0 ? end : target.end;
  const to = side < 0 ? target.start : start;
  let tags = side;
  if (to - from > 4) return tags;
  for (let token = from; token < to; token++) tags = combine(tags, target.sentence.tagAt(token));
  return tags + 2;
}

function clauseShape({ spine }: Candidate): number {
  let shape = 0;
  for (const { name } of spine.target.clause.relations) {
    if (name !== "prepositional") shape = combine(shape, name.length + 16 * name.charCodeAt(0));
  }
  return shape;
}

/** The core roles that more promising candidates have, in no order. */
function takenRoles(candidate: Candidate): number {
  let taken = 0;
  const { settled } = candidate.spine;
  for (let at = 0; at < settled.length; at++) {
    const { role, candidate: other } = settled[at];
    if (role.core && !overlap(other, candidate)) taken |= scramble(role.code) & scramble(role.code + 1);
  }
  return taken;
}

/** The role of the settled argument that ends nearest before the candidate, and whether they touch. */
function previousRole(candidate: Candidate): number {
  let end = -1;
  let code = 0;
  const { settled } = candidate.spine;
  for (let at = 0; at < settled.length; at++) {
    const other = settled[at];
    if (other.candidate.end > candidate.start || other.candidate.end <= end) continue;
    end = other.candidate.end;
    code = other.role.code;
  }
  return code + Number(end === candidate.start);
}

function support({ spine: { target }, step: { node } }: Candidate): number {
  return node.head === target.head ? 0 : target.sentence.lemmaCodes[node.head];
}

/** What can be asked of an argument candidate. The first sixteen are Moldovan et al.'s F1 to F16. Shared ones are of the predicate. */
// biome-ignore format: a row per feature
export const ROLE_ATOMS: Record<string, Atom<Candidate>> = {
  phraseType: { meaning: "the candidate's syntactic category", of: ({ node, kind }) => node.code + kind },
  governingCategory: { meaning: "for a noun phrase, whether a clause or a verb phrase governs it", of: governingCategory },
  path: { meaning: "the path through the tree to the predicate", of: ({ step, descent }) => combine(step.path, descent) },
  position: { meaning: "before, on or after the predicate", of: ({ side }) => side },
  voice: { meaning: "active or passive", isShared: true, of: ({ spine }) => Number(spine.target.isPassive) },
  headWord: { meaning: "the content word", of: (candidate) => candidate.sentence.lemmaCodes[candidate.content] },
  lemma: { meaning: "the predicate's lexicon entry", isShared: true, of: ({ spine }) => spine.target.entry.code },
  predicate: { meaning: "the predicate as it is written", isShared: true, of: ({ spine: { target } }) => target.sentence.words[target.head].id },
  extendedCategory: { meaning: "the governing category, or the word that introduces the phrase or clause", of: (candidate) => governingCategory(candidate) || marker(candidate) },
  grammaticalRule: { meaning: "the rule that expands the common ancestor of candidate and predicate", of: grammaticalRule },
  predicateTag: { meaning: "the predicate's tag", isShared: true, of: ({ spine }) => spine.target.leaf.code },
  argumentStructure: { meaning: "the rules from the candidate down to its head", of: argumentStructure },
  frame: { meaning: "the predicate's frame or roleset", isShared: true, of: ({ spine }) => spine.label?.code ?? 0 },
  distance: { meaning: "the number of tokens between candidate and predicate", of: distance },
  propbankArgument: { meaning: "the candidate's PropBank argument", of: propbankArgument },
  diathesis: { meaning: "the order of the predicate's PropBank arguments", isShared: true, of: diathesis },

  kind: { meaning: "how the candidate was found, and on which side", of: ({ kind, side }) => 3 * kind + side },
  shortPath: { meaning: "the path without repeated labels", of: ({ step, descent }) => combine(step.shortPath, descent) },
  descent: { meaning: "the path's part from the common ancestor down", of: ({ step, descent }) => combine(step.node.code, descent) },
  crossing: { meaning: "the clauses and subjects that the path passes", of: ({ step }) => step.crossing },
  level: { meaning: "the height of the common ancestor", of: ({ level }) => bucket(level) },
  length: { meaning: "the number of tokens", of: ({ start, end }) => bucket(end - start) },
  pos: { meaning: "the predicate's part of speech", isShared: true, of: ({ spine }) => spine.target.entry.posCode },
  marker: { meaning: "the preposition, complementiser or possessive that marks the phrase", of: marker },
  relation: { meaning: "the candidate's grammatical relation", of: relation },
  clauseShape: { meaning: "which relations the clause has", isShared: true, of: clauseShape },
  subcategorization: { meaning: "the phrases beside the predicate", isShared: true, of: ({ spine }) => ruleAround(spine.target.leaf, 3) },
  headTag: { meaning: "the content word's tag", of: (candidate) => candidate.sentence.tagAt(candidate.content) },
  headCluster: { meaning: "the content word's cluster", of: (candidate) => candidate.sentence.words[candidate.content].fineCluster },
  headTopic: { meaning: "the content word's broad cluster", of: (candidate) => candidate.sentence.words[candidate.content].coarseCluster },
  region: { meaning: "the content word's ontological region", of: (candidate) => regionAt(candidate.sentence, candidate.content) },
  supersense: { meaning: "that region's WordNet category", of: (candidate) => supersenseAt(candidate.sentence, candidate.content) },
  predicateCluster: { meaning: "the predicate's word cluster", isShared: true, of: ({ spine: { target } }) => target.sentence.words[target.head].fineCluster },
  firstWord: { meaning: "the first word", of: (candidate) => candidate.sentence.words[candidate.start].id },
  firstTag: { meaning: "the first word's tag", of: (candidate) => candidate.sentence.tagAt(candidate.start) },
  secondWord: { meaning: "the second word", of: (candidate) => (candidate.end - candidate.start > 1 ? candidate.sentence.words[candidate.start + 1].id : 0) },
  lastWord: { meaning: "the last word", of: (candidate) => candidate.sentence.words[candidate.end - 1].id },
  lastTag: { meaning: "the last word's tag", of: (candidate) => candidate.sentence.tagAt(candidate.end - 1) },
  wordBefore: { meaning: "the word before", of: (candidate) => candidate.sentence.wordAt(candidate.start - 1).id },
  tagBefore: { meaning: "the tag before", of: (candidate) => candidate.sentence.tagAt(candidate.start - 1) },
  wordAfter: { meaning: "the word after", of: (candidate) => candidate.sentence.wordAt(candidate.end).id },
  tagAfter: { meaning: "the tag after", of: (candidate) => candidate.sentence.tagAt(candidate.end) },
  sisters: { meaning: "the labels of the candidate's neighbours", of: ({ node }) => combine(node.sibling(-1)?.code ?? 0, node.sibling(1)?.code ?? 0) },
  lastChild: { meaning: "the word or label that starts the candidate's last part", of: (candidate) => (candidate.node.children.length > 1 ? candidate.sentence.words[candidate.node.children[candidate.node.children.length - 1].head].id : 0) },
  support: { meaning: "the head of the common ancestor, such as a control or support verb", of: support },
  governor: { meaning: "the content word that the predicate depends on", isShared: true, of: ({ spine: { target } }) => hashText(target.sentence.lemmas[target.contentGovernor] ?? "") },
  beforePredicate: { meaning: "the word before the predicate", isShared: true, of: ({ spine: { target } }) => target.sentence.wordAt(target.start - 1).id },
  afterPredicate: { meaning: "the word after the predicate", isShared: true, of: ({ spine: { target } }) => target.sentence.wordAt(target.end).id },
  between: { meaning: "the kinds of word between candidate and predicate", of: between },
  tagsBetween: { meaning: "the tags between candidate and predicate", of: tagsBetween },
  roleList: { meaning: "the core roles that the label has", isShared: true, of: ({ spine }) => spine.label?.roleList ?? 0 },
  labelKind: { meaning: "the label's nearest class", isShared: true, of: ({ spine }) => spine.label?.columns[0] ?? 0 },
  promise: { meaning: "the candidate filter's score", of: ({ promise }) => Math.floor(3 * Math.max(-1, Math.min(1.5, promise))) },
  lead: { meaning: "that score against the best of the candidates that overlap it", of: ({ promise, rivalPromise }) => Math.floor(3 * Math.max(-1, Math.min(1, promise - rivalPromise))) },
  taken: { meaning: "the core roles that are already given out", of: takenRoles },
  previousRole: { meaning: "the role of the argument before", of: previousRole },
  roleset: { meaning: "the predicate's PropBank roleset", isShared: true, of: ({ spine }) => spine.target.guide?.label.code ?? 0 },
  source: { meaning: "the training corpus; 0 for running text", isShared: true, of: ({ spine }) => spine.target.source },
};
