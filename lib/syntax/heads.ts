import { TreeNode } from "./tree.js";

interface HeadRule {
  fromRight: boolean;
  /** The lower a child's rank, the better a head it makes. */
  ranks: Map<string, number>;
}

/** `preferences` lists labels, best first; those joined by `|` are equally good. */
function rule(direction: "left" | "right", preferences: string): HeadRule {
  const ranks = preferences.split(" ").flatMap((tier, rank) => tier.split("|").map((label) => [label, rank] as const));
  return { fromRight: direction === "right", ranks: new Map(ranks) };
}

const VERBS = "VBD|VBN|MD|VBZ|VB|VBG|VBP";
const NOUN_PHRASE = rule("right", "POS|NN|NNS|NNP|NNPS|NX|JJR|PRP|ADD NP|NML|WHNP $|ADJP CD JJ|JJS|RB|QP|DT|WDT|WP");
const DEFAULT_RULE = rule("left", "");

// After Collins (1999), appendix A, with the web treebank's labels added.
const HEAD_RULES = new Map<string, HeadRule>([
  ["ADJP", rule("left", "JJ|JJR|JJS|VBN|VBG ADJP NNS|NN QP $ ADVP NP DT FW RBR RBS RB")],
  ["ADVP", rule("right", "RB|RBR|RBS FW ADVP TO CD JJR JJ IN NP JJS NN")],
  ["CONJP", rule("right", "CC RB IN")],
  ["FRAG", rule("left", "VP|S NP ADJP PP|SBAR ADVP")],
  ["LST", rule("right", "LS :")],
  ["NAC", rule("left", "NN|NNS|NNP|NNPS NP NAC PP|SBAR")],
  ["NML", NOUN_PHRASE],
  ["NP", NOUN_PHRASE],
  ["NX", NOUN_PHRASE],
  ["PP", rule("left", "IN|TO VBG|VBN RP FW|SYM PP")],
  ["PRN", rule("left", "S|SINV|VP NP PP|SBAR")],
  ["PRT", rule("right", "RP")],
  ["QP", rule("right", "$ CD NNS|NN JJ RB DT")],
  ["RRC", rule("right", "VP NP ADVP ADJP PP")],
  ["S", rule("left", "VP S|SQ|SINV|SBARQ ADJP SBAR UCP FRAG NP")],
  ["SBAR", rule("left", "WHNP|WHPP|WHADVP|WHADJP IN|DT S|SQ|SINV SBAR FRAG")],
  ["SBARQ", rule("left", "SQ S SINV SBARQ FRAG")],
  ["SINV", rule("left", `${VERBS} VP S SINV ADJP NP`)],
  ["SQ", rule("left", `${VERBS} VP SQ`)],
  ["VP", rule("left", `TO|${VERBS} VP ADJP|JJ NN|NNS NP`)],
  ["WHADJP", rule("left", "JJ ADJP WRB")],
  ["WHADVP", rule("right", "WRB")],
  ["WHNP", rule("right", "NN|NNS|NNP WDT|WP|WP$ WHADJP WHPP WHNP")],
  ["WHPP", rule("left", "IN|TO FW")],
]);

const UNLISTED_RANK = 100;

export function headIndexOf(label: string, children: readonly TreeNode[]): number {
  if (children.length === 1) return 0;
  const { fromRight, ranks } = HEAD_RULES.get(label) ?? DEFAULT_RULE;
  let best = 0;
  let bestRank = Number.POSITIVE_INFINITY;
  for (let index = 0; index < children.length; index++) {
    const child = children[index].label;
    const rank = ranks.get(child) ?? UNLISTED_RANK + Number(children[index].category.isPunctuation);
    // Of several noun phrases the first is the head: the rest are conjuncts or appositives.
    if (rank < bestRank || (rank === bestRank && fromRight && child !== "NP")) {
      best = index;
      bestRank = rank;
    }
  }
  return best;
}

export function phrase(label: string, children: readonly TreeNode[]): TreeNode {
  return TreeNode.over(label, children, headIndexOf(label, children));
}

const COMPLEMENTS = new Set(["NP", "S", "SQ", "SBAR", "VP", "WHNP", "PP", "ADJP", "ADVP", "NML"]);

/** The child that holds the phrase's meaning where the head is a preposition, complementiser, auxiliary or possessive. */
function contentChild(node: TreeNode, head: TreeNode): TreeNode {
  if (head.label === "POS") return head.sibling(-1) ?? head;
  const isFunctional =
    head.label !== node.label && (node.label === "PP" || node.label === "SBAR" || node.label === "WHPP");
  const mayBeAuxiliary = head.isLeaf && (node.label === "VP" || node.label === "SQ" || node.label === "SINV");
  if (!isFunctional && !mayBeAuxiliary) return head;
  for (let next = head.sibling(1); next; next = next.sibling(1)) {
    if (isFunctional ? COMPLEMENTS.has(next.label) : next.label === "VP") return next;
  }
  return head;
}

/** The token of the content word (Surdeanu et al. 2003): "air" in "from the air". */
export function contentHead(node: TreeNode): number {
  let current = node;
  while (current.headChild) current = contentChild(current, current.headChild);
  return current.start;
}
