import { phrase } from "./heads.js";
import { type Item, ItemPool } from "./item.js";
import { TreeNode } from "./tree.js";

/** Joins the top two items under `label`. A phrase of more children grows through unfinished items. */
export interface Reduction {
  label: number;
  headIsLeft: boolean;
}

/** The moves seen in training, and the items that each was seen with. */
export interface GrammarData {
  /** The tagger's tags, then the phrases; an unfinished phrase ends in `*`. */
  labels: string[];
  /** Move 0 shifts; move n makes reduction n − 1. */
  reductions: Reduction[];
  /** Unary chains, lowest label first. Chain 0 is empty. */
  chains: number[][];
  /** For each pair of labels on top of the stack: the left one, the right one, then its reducing moves. */
  movesByPair: number[][];
  /** For each label, the chains that may be put over it. */
  chainsByLabel: number[][];
}

export const SHIFT = 0;
export const UNFINISHED = "*";

export class Grammar {
  readonly labels: string[];
  readonly reductions: Reduction[];
  readonly chains: number[][];
  readonly chainsByLabel: Uint8Array[];
  /** Stands for a missing label or tag. */
  readonly none: number;
  /** By label. */
  readonly isUnfinished: boolean[];
  readonly items = new ItemPool();
  private readonly onlyShift = Uint8Array.of(SHIFT);
  private readonly everyReduction: Uint8Array;
  private readonly movesByPair: (Uint8Array | undefined)[];
  private readonly reductionsByPair: (Uint8Array | undefined)[];
  private readonly isFunctional: boolean[];
  private readonly isVerbPhrase: boolean[];
  private readonly phraseLabels: string[];

  constructor({ labels, reductions, chains, movesByPair, chainsByLabel }: GrammarData) {
    this.labels = labels;
    this.reductions = reductions;
    this.chains = chains;
    this.none = labels.length;
    this.chainsByLabel = chainsByLabel.map((allowed) => Uint8Array.from(allowed));
    this.everyReduction = Uint8Array.from(reductions, (_, index) => index + 1);
    this.movesByPair = new Array(labels.length ** 2).fill(undefined);
    this.reductionsByPair = new Array(labels.length ** 2).fill(undefined);
    for (const [left, right, ...moves] of movesByPair) {
      const withShift = Uint8Array.of(SHIFT, ...moves);
      this.movesByPair[left * labels.length + right] = withShift;
      this.reductionsByPair[left * labels.length + right] = withShift.subarray(1);
    }
    this.isFunctional = labels.map((label) => /^(IN|TO|WH.*)$/.test(label));
    this.isVerbPhrase = labels.map((label) => label === "VP");
    this.isUnfinished = labels.map((label) => label.endsWith(UNFINISHED));
    this.phraseLabels = labels.map((label) => label.replace(UNFINISHED, ""));
  }

  /** The moves open to a state. At the sentence's end any reduction will do, so that there is always a tree. */
  movesOf(top: Item | undefined, tokenCount: number): Uint8Array {
    if (!top?.below) return this.onlyShift;
    const pair = top.below.label * this.labels.length + top.label;
    return top.end < tokenCount
      ? (this.movesByPair[pair] ?? this.onlyShift)
      : (this.reductionsByPair[pair] ?? this.everyReduction);
  }

  /** Whether the top two items were never seen joined, though nothing is left to shift. */
  isStuck(moves: Uint8Array): boolean {
    return moves === this.everyReduction;
  }

  shift(top: Item | undefined, tag: number): Item {
    return this.items.take().becomeWord(top ? top.end : 0, tag, top);
  }

  reduce(right: Item, move: number): Item {
    const left = right.below as Item;
    const { label, headIsLeft } = this.reductions[move - 1];
    const head = headIsLeft ? left : right;
    const passesContent =
      this.isFunctional[left.label] ||
      (left.end - left.start === 1 && left.chain === 0 && this.isVerbPhrase[right.label]);
    const content = headIsLeft && !passesContent ? left.content : right.content;
    return this.items.take().becomePhrase(label, left, right, head, content);
  }

  /** A copy of the item with a unary chain over it. */
  cover(item: Item, chain: number): Item {
    const { label, left, right } = item;
    const covered = this.items.take();
    if (left && right) covered.becomePhrase(label, left, right, item, item.content);
    else covered.becomeWord(item.start, label, item.below);
    if (chain > 0) {
      covered.chain = chain;
      covered.label = this.chains[chain][this.chains[chain].length - 1];
    }
    return covered;
  }

  treeOf(item: Item, firstToken: number): TreeNode {
    let node = item.left
      ? phrase(this.phraseLabels[item.inner], this.childrenOf(item, firstToken))
      : TreeNode.leaf(this.labels[item.inner], firstToken + item.start);
    if (item.chain > 0) for (const above of this.chains[item.chain]) node = phrase(this.labels[above], [node]);
    return node;
  }

  private childrenOf(item: Item, firstToken: number): TreeNode[] {
    const left = item.left as Item;
    const right = item.right as Item;
    const head = left.head === item.head ? left : right;
    if (!this.isUnfinished[head.label]) return [this.treeOf(left, firstToken), this.treeOf(right, firstToken)];
    const children = this.childrenOf(head, firstToken);
    if (head === left) children.push(this.treeOf(right, firstToken));
    else children.unshift(this.treeOf(left, firstToken));
    return children;
  }
}
