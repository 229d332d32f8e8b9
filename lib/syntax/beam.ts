import { MAX_COLUMNS } from "../svm/choice.js";
import type { FeatureList } from "../svm/features.js";
import type { HashedWeights } from "../svm/hashed-weights.js";
import { type Grammar, SHIFT } from "./grammar.js";
import { Item } from "./item.js";
import type { ParserFeatures } from "./parser-features.js";
import type { TagGuess } from "./tagger.js";

export interface BeamLimits {
  /** The most states kept at a step. */
  width: number;
  /** States this far below the best are dropped, so that easy stretches cost one state. */
  margin: number;
}

/** Whether a move may be made. `isFinished` says that the top item is a word or a whole phrase. */
export type MoveRule = (top: Item, move: number, isFinished: boolean) => boolean;

/** A finishing action is a chain's number plus this times the rank of the word's tag. */
export const PER_TAG_RANK = 256;
/** The three kinds of decision share one table of weights. */
export const SALTS = { move: 0, chain: 0x1b873593, tag: 0x2545f491 } as const;
const TAG_COLUMN = Uint8Array.of(0);
/** Keeps a state that no grammatical move can continue below all others. */
const STUCK_PENALTY = 1000;
const NO_FLOOR = -(2 ** 30);

/** States that differ only inside their top item have much the same future, so the worse one is dropped. */
const isAlike = (a: Item, b: Item): boolean =>
  a.below === b.below && a.label === b.label && a.end === b.end && a.head === b.head && a.headTag === b.headTag;

/**
 * Beam search over shift-reduce derivations. Steps alternate: a move (shift or reduce), then the new item's
 * finish (its tag and unary chain). So all derivations have the same length, and their scores compare.
 */
export class Beam {
  /** The first `size` are the beam, best first. */
  states: Item[];
  size = 0;
  private spare: Item[];
  /** Training: the right state and its next action. Its other actions get a head start of `handicap`. */
  gold: Item | undefined = undefined;
  goldAction = 0;
  handicap = 0;
  /** Training: what is known of the tree beforehand. */
  rule: MoveRule | undefined = undefined;
  private guesses: TagGuess[][] = [];
  private readonly sums = new Float64Array(MAX_COLUMNS + 1);
  /** An offer must reach this to stay in the beam. */
  private floor = 0;
  private count = 0;
  private readonly scores: Int32Array;
  private readonly sources: Int32Array;
  private readonly actions: Int32Array;

  constructor(
    private readonly grammar: Grammar,
    private readonly features: ParserFeatures,
    private readonly weights: HashedWeights,
    private readonly limits: BeamLimits,
  ) {
    this.states = Array.from({ length: limits.width }, () => new Item());
    this.spare = Array.from(this.states);
    this.scores = new Int32Array(limits.width);
    this.sources = new Int32Array(limits.width);
    this.actions = new Int32Array(limits.width);
  }

  /** Shifts the first word, and returns the number of steps that remain. Even ones finish; odd ones move. */
  start(guesses: TagGuess[][]): number {
    this.guesses = guesses;
    this.grammar.items.reclaim();
    const first = this.grammar.shift(undefined, guesses[0][0].tag);
    first.score = 0;
    this.narrowTo(first);
    return 4 * guesses.length - 3;
  }

  narrowTo(state: Item): void {
    this.states[0] = state;
    this.size = 1;
  }

  advance(step: number): void {
    const { states, spare: next } = this;
    this.count = 0;
    this.floor = NO_FLOOR;
    for (let source = 0; source < this.size; source++) {
      if (step % 2 === 1) this.offerMoves(source);
      else this.offerFinishes(source);
    }
    let size = 0;
    for (let at = 0; at < this.count && this.scores[at] >= this.scores[0] - this.limits.margin; at++) {
      const state = this.apply(states[this.sources[at]], this.actions[at], step);
      state.score = this.scores[at];
      let better = 0;
      while (better < size && !isAlike(next[better], state)) better++;
      if (better === size) next[size++] = state;
    }
    this.states = next;
    this.spare = states;
    this.size = size;
  }

  apply(state: Item, action: number, step: number): Item {
    const { grammar } = this;
    let next: Item;
    if (step % 2 === 0) next = grammar.cover(this.tagged(state, (action / PER_TAG_RANK) | 0), action % PER_TAG_RANK);
    else if (action === SHIFT) next = grammar.shift(state, this.guesses[state.end][0].tag);
    else next = grammar.reduce(state, action);
    next.score = 0;
    next.previous = state;
    next.action = action;
    return next;
  }

  /** A word just shifted, with another of its tags. */
  tagged(state: Item, rank: number): Item {
    return rank === 0 ? state : this.grammar.shift(state.below, this.guesses[state.start][rank].tag);
  }

  /** The tags to choose from when finishing a state, if there is a choice. */
  openTags(state: Item): TagGuess[] | undefined {
    return state.left || this.guesses[state.start].length === 1 ? undefined : this.guesses[state.start];
  }

  private offerMoves(source: number): void {
    const state = this.states[source];
    const moves = this.grammar.movesOf(state, this.guesses.length);
    // Even a forced move is scored, if the state has rivals: how well it fits is evidence against them.
    if (moves.length > 1 || this.size > 1) {
      this.features.describe(state);
      this.score(this.features.forMove(), moves, SALTS.move);
    } else this.sums[moves[0]] = 0;
    const base = state.score - (this.grammar.isStuck(moves) ? STUCK_PENALTY : 0);
    if (this.rule) this.penalize(state, moves, this.rule);
    this.offerAll(base, source, 0, moves);
  }

  private penalize(state: Item, moves: Uint8Array, rule: MoveRule): void {
    const isFinished = !this.grammar.isUnfinished[state.label];
    for (const move of moves) if (!rule(state, move, isFinished)) this.sums[move] -= STUCK_PENALTY;
  }

  private offerFinishes(source: number): void {
    const state = this.states[source];
    const guesses = this.openTags(state);
    for (let rank = 0; rank < (guesses ? guesses.length : 1); rank++) {
      const item = this.tagged(state, rank);
      const chains = this.grammar.chainsByLabel[item.label];
      let base = state.score;
      if (!guesses && chains.length === 1) {
        this.sums[0] = 0;
        this.offerAll(base, source, 0, chains);
        return;
      }
      this.features.describe(item);
      if (guesses) {
        this.score(this.features.forTag(guesses, rank), TAG_COLUMN, SALTS.tag);
        base += this.sums[0] | 0;
      }
      this.score(this.features.forChain(), chains, SALTS.chain);
      this.offerAll(base, source, rank * PER_TAG_RANK, chains);
    }
  }

  private score({ keys, length }: FeatureList, columns: Uint8Array, salt: number): void {
    this.weights.sumRows(keys, 0, length, salt, columns, this.sums);
  }

  /** Offers the action `firstAction + column` for each of the columns just scored. */
  private offerAll(base: number, source: number, firstAction: number, columns: Uint8Array): void {
    const handicap = this.states[source] === this.gold ? this.handicap : 0;
    for (let at = 0; at < columns.length; at++) {
      const action = firstAction + columns[at];
      const score = base + (this.sums[columns[at]] | 0) + (action === this.goldAction ? 0 : handicap);
      if (score >= this.floor) this.offer(score, source, action);
    }
  }

  private offer(score: number, source: number, action: number): void {
    const { scores, sources, actions } = this;
    let at = this.count < scores.length ? this.count++ : this.count - 1;
    for (; at > 0 && scores[at - 1] < score; at--) {
      scores[at] = scores[at - 1];
      sources[at] = sources[at - 1];
      actions[at] = actions[at - 1];
    }
    scores[at] = score;
    sources[at] = source;
    actions[at] = action;
    this.floor = Math.max(
      scores[0] - this.limits.margin,
      this.count === scores.length ? scores[this.count - 1] + 1 : NO_FLOOR,
    );
  }
}
