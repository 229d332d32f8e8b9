import type { FeatureList } from "../../svm/features.js";
import { HashedWeights } from "../../svm/hashed-weights.js";
import { type Random, seededRandom, shuffle } from "../../svm/random.js";
import { Beam, type BeamLimits, PER_TAG_RANK, SALTS } from "../../syntax/beam.js";
import { Grammar } from "../../syntax/grammar.js";
import type { Item } from "../../syntax/item.js";
import type { ParserData } from "../../syntax/parser.js";
import { PARSER_TEMPLATES, ParserFeatures } from "../../syntax/parser-features.js";
import type { TagGuess } from "../../syntax/tagger.js";
import type { TreeNode } from "../../syntax/tree.js";
import type { Word } from "../../syntax/vocabulary.js";
import { combine } from "../../text/hash.js";
import { Deriver } from "./derivation.js";

/** Stored weights count in steps of one over this. */
const WEIGHT_SCALE = 3;

export interface ParserExample {
  root: TreeNode;
  words: Word[];
  /** From a tagger that has not seen the sentence. */
  guesses: TagGuess[][];
  source: number;
}

export interface ParserSettings {
  /** Perceptrons trained apart, on other orders of the examples, and averaged: better than one trained as long. */
  runs: number;
  epochs: number;
  trainingBeam: BeamLimits;
  beam: BeamLimits;
  /** How far the right derivation must lead the others. */
  handicap: number;
  /** The share of features that each update leaves out, so that none is relied on alone. */
  dropout: number;
  weightCount: number;
  /** Counts over all runs. */
  onEpoch?: (epoch: number) => void;
}

/**
 * The averaged structured perceptron with early update (Collins and Roark 2004). After an update the
 * search goes on from the right state, so that the ends of long sentences are learned too.
 */
class ParserTrainer {
  readonly grammar: Grammar;
  private readonly weights: HashedWeights;
  /** Each update times the moment at which it was made: the average is weights − timed / now. */
  private readonly timed: Float32Array;
  private now = 1;
  private readonly features: ParserFeatures;
  private readonly beam: Beam;

  constructor(
    deriver: Deriver,
    boundary: Word,
    private readonly settings: ParserSettings,
    private readonly random: Random,
  ) {
    this.grammar = new Grammar(deriver.grammar);
    this.weights = new HashedWeights({ table: new Int16Array(settings.weightCount), unit: 1 });
    this.timed = new Float32Array(settings.weightCount);
    this.features = new ParserFeatures(PARSER_TEMPLATES, this.grammar, boundary);
    this.beam = new Beam(this.grammar, this.features, this.weights, settings.trainingBeam);
    this.beam.handicap = settings.handicap;
  }

  learn({ words, guesses, source }: ParserExample, actions: number[]): void {
    const { beam } = this;
    this.features.startSentence(words, guesses, source);
    const steps = beam.start(guesses);
    let gold = beam.states[0];
    for (let step = 0; step < steps; step++) {
      beam.gold = gold;
      beam.goldAction = actions[step];
      beam.advance(step);
      const survivor = beam.states.find(
        (state, at) => at < beam.size && state.previous === gold && state.action === actions[step],
      );
      gold = survivor ?? beam.apply(gold, actions[step], step);
      if (survivor && (step < steps - 1 || survivor === beam.states[0])) continue;
      this.update(gold, beam.states[0], step);
      beam.narrowTo(gold);
    }
    this.now++;
  }

  /** Adds the weights, averaged over time, to `sums`. */
  addAverageTo(sums: Float32Array): void {
    const { table } = this.weights;
    for (let at = 0; at < table.length; at++) sums[at] += table[at] - this.timed[at] / this.now;
  }

  private update(gold: Item, rival: Item, lastStep: number): void {
    const seed = Math.floor(this.random() * 2 ** 31);
    let step = lastStep;
    for (let right = gold, wrong = rival; right !== wrong; step--) {
      this.credit(right, step, 1, seed);
      this.credit(wrong, step, -1, seed);
      right = right.previous as Item;
      wrong = wrong.previous as Item;
    }
  }

  /** Mirrors the beam's scoring of the action that led to `state`. */
  private credit({ previous, action }: Item, step: number, amount: number, seed: number): void {
    const from = previous as Item;
    if (step % 2 === 1) {
      this.features.describe(from);
      this.add(this.features.forMove(), SALTS.move, action, amount, seed);
      return;
    }
    const rank = Math.floor(action / PER_TAG_RANK);
    const guesses = this.beam.openTags(from);
    if (!guesses && this.grammar.chainsByLabel[from.label].length === 1) return;
    this.features.describe(this.beam.tagged(from, rank));
    this.add(this.features.forChain(), SALTS.chain, action % PER_TAG_RANK, amount, seed);
    if (guesses) this.add(this.features.forTag(guesses, rank), SALTS.tag, 0, amount, seed);
  }

  private add(features: FeatureList, salt: number, column: number, amount: number, seed: number): void {
    // One seed drops the same templates on both sides of an update, so that what they share cancels.
    for (let at = 0; at < features.length; at++) {
      if ((combine(seed, at) >>> 0) / 2 ** 32 < this.settings.dropout) continue;
      const place = this.weights.rowStart(features.keys[at], salt) ^ column;
      this.weights.table[place] += amount;
      this.timed[place] += amount * this.now;
    }
  }
}

export function trainParser(
  examples: ParserExample[],
  tags: string[],
  boundary: Word,
  settings: ParserSettings,
  /** Examples with less certain trees. A run sees each of them once. */
  silver: ParserExample[] = [],
): ParserData {
  const deriver = new Deriver(
    tags,
    examples.map(({ root }) => root),
  );
  const random = seededRandom(1);
  const derive = (example: ParserExample): { example: ParserExample; actions: number[] }[] => {
    const guesses = example.guesses.map((options) => [...options]);
    const actions = deriver.actionsOf(example.root, guesses);
    return actions ? [{ example: { ...example, guesses }, actions }] : [];
  };
  const derived = examples.flatMap(derive);
  const { runs, epochs, weightCount, beam, onEpoch } = settings;
  const sums = new Float32Array(weightCount);
  for (let run = 0; run < runs; run++) {
    const trainer = new ParserTrainer(deriver, boundary, settings, random);
    for (let epoch = 1; epoch <= epochs; epoch++) {
      const share = silver.filter((_, index) => (index + run) % epochs === epoch - 1).flatMap(derive);
      for (const { example, actions } of shuffle([...derived, ...share], random)) trainer.learn(example, actions);
      onEpoch?.(run * epochs + epoch);
    }
    trainer.addAverageTo(sums);
  }
  const weights = Int8Array.from(sums, (sum) => Math.max(-127, Math.min(127, Math.round((WEIGHT_SCALE * sum) / runs))));
  return { grammar: deriver.grammar, templates: PARSER_TEMPLATES, weights, beam };
}
