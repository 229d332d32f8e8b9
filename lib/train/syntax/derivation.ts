import { PER_TAG_RANK } from "../../syntax/beam.js";
import { type GrammarData, type Reduction, SHIFT, UNFINISHED } from "../../syntax/grammar.js";
import type { TagGuess } from "../../syntax/tagger.js";
import type { TreeNode } from "../../syntax/tree.js";

const MIN_CHAIN_COUNT = 8;
const MIN_REDUCTION_COUNT = 4;
/** Rarer moves for a pair of labels, and rarer chains over a label, are seldom chosen and double the work of scoring. */
const LEAST_MOVE_SHARE = 0.002;
const LEAST_CHAIN_SHARE = 0.001;

/** The making of one item: a shift, or a reduction with the labels that it joins; then its unary chain. */
interface Step {
  label: string;
  chain: string[];
  token?: number;
  joins?: { left: string; right: string; headIsLeft: boolean };
}

/** Binarises from the head outwards, right siblings first. Returns the finished item's label. */
function derive(top: TreeNode, steps: Step[]): string {
  const chain: string[] = [];
  let node = top;
  for (; node.children.length === 1; node = node.children[0]) {
    if (node.label !== node.children[0].label) chain.unshift(node.label);
  }
  if (!node.headChild) {
    steps.push({ label: node.label, chain, token: node.start });
    return top.label;
  }
  const lefts = node.children.slice(0, node.headChild.index).map((child) => derive(child, steps));
  let core = derive(node.headChild, steps);
  let remaining = node.children.length - 1;
  const join = (left: string, right: string, headIsLeft: boolean): void => {
    core = --remaining > 0 ? node.label + UNFINISHED : node.label;
    steps.push({ label: core, chain: remaining > 0 ? [] : chain, joins: { left, right, headIsLeft } });
  };
  for (const child of node.children.slice(node.headChild.index + 1)) join(core, derive(child, steps), true);
  for (const left of lefts.reverse()) join(left, core, false);
  return top.label;
}

function stepsOf(root: TreeNode): Step[] {
  const steps: Step[] = [];
  derive(root.children[0], steps);
  return steps;
}

/** The keys seen `least` times, commonest first. `leastShare` is among the keys that differ only in their last word. */
function frequent(keys: string[], least: number, leastShare = 0): string[] {
  const counts = new Map<string, number>();
  const contextCounts = new Map<string, number>();
  const contextOf = (key: string): string => key.slice(0, key.lastIndexOf(" "));
  for (const key of keys) {
    counts.set(key, (counts.get(key) ?? 0) + 1);
    contextCounts.set(contextOf(key), (contextCounts.get(contextOf(key)) ?? 0) + 1);
  }
  return [...counts]
    .filter(([key, count]) => count >= least && count >= leastShare * (contextCounts.get(contextOf(key)) ?? 0))
    .sort((a, b) => b[1] - a[1])
    .map(([key]) => key);
}

const reductionKey = ({ label, joins }: Step): string => `${label} ${joins?.headIsLeft}`;

/** Collects a treebank's moves, and turns its trees into the actions that build them. */
export class Deriver {
  readonly grammar: GrammarData;
  private readonly moves: string[];
  private readonly chains: string[];

  constructor(tags: string[], trees: TreeNode[]) {
    const steps = trees.flatMap(stepsOf);
    const reducing = steps.filter((step) => step.joins);
    const labels = [...new Set([...tags, ...steps.flatMap((step) => [step.label, ...step.chain])])];
    const numberOf = (label: string): number => labels.indexOf(label);
    this.moves = ["shift", ...frequent(reducing.map(reductionKey), MIN_REDUCTION_COUNT)];
    this.chains = [
      ...new Set([
        "",
        ...frequent(
          steps.map((step) => step.chain.join(" ")),
          MIN_CHAIN_COUNT,
        ),
      ]),
    ];

    const pairs = reducing.map(
      (step) => `${step.joins?.left} ${step.joins?.right} ${this.moves.indexOf(reductionKey(step))}`,
    );
    const movesByPair = new Map<string, number[]>();
    for (const [left, right, move] of frequent(pairs, 1, LEAST_MOVE_SHARE).map((key) => key.split(" "))) {
      const entry = movesByPair.get(`${left} ${right}`) ?? [numberOf(left), numberOf(right)];
      if (Number(move) > 0) movesByPair.set(`${left} ${right}`, [...entry, Number(move)]);
    }
    const chainsByLabel = labels.map(() => [0]);
    for (const key of frequent(
      steps.map((step) => `${step.label} ${this.chains.indexOf(step.chain.join(" "))}`),
      3,
      LEAST_CHAIN_SHARE,
    )) {
      const [label, chain] = key.split(" ");
      if (Number(chain) > 0) chainsByLabel[numberOf(label)].push(Number(chain));
    }
    this.grammar = {
      labels,
      reductions: this.moves.slice(1).map((key): Reduction => {
        const [label, headIsLeft] = key.split(" ");
        return { label: numberOf(label), headIsLeft: headIsLeft === "true" };
      }),
      chains: this.chains.map((chain) => (chain ? chain.split(" ").map(numberOf) : [])),
      movesByPair: [...movesByPair.values()],
      chainsByLabel,
    };
  }

  /** The actions after the first shift, or undefined if the tree needs a move too rare to learn. Adds missed tags to `guesses`. */
  actionsOf(root: TreeNode, guesses: TagGuess[][]): number[] | undefined {
    const { labels, chainsByLabel } = this.grammar;
    const actions: number[] = [];
    for (const step of stepsOf(root)) {
      const label = labels.indexOf(step.label);
      const move = step.joins ? this.moves.indexOf(reductionKey(step)) : SHIFT;
      const chain = this.chains.indexOf(step.chain.join(" "));
      if (move < 0 || !chainsByLabel[label].includes(chain)) return undefined;
      const options = step.token === undefined ? [{ tag: label, deficit: 0 }] : guesses[step.token];
      if (!options.some(({ tag }) => tag === label)) options.push({ tag: label, deficit: 1 });
      actions.push(move, options.findIndex(({ tag }) => tag === label) * PER_TAG_RANK + chain);
    }
    return actions.slice(1);
  }
}
