import { HashedWeights } from "../svm/hashed-weights.js";
import { Beam, type BeamLimits, type MoveRule } from "./beam.js";
import { Grammar, type GrammarData } from "./grammar.js";
import { ParserFeatures, type ParserTemplates } from "./parser-features.js";
import type { TagGuess } from "./tagger.js";
import type { TreeNode } from "./tree.js";
import type { Word } from "./vocabulary.js";

export interface ParserData {
  grammar: GrammarData;
  templates: ParserTemplates;
  weights: Int8Array;
  beam: BeamLimits;
}

/** A head-lexicalised shift-reduce constituency parser that also chooses among the tagger's guesses. */
export class Parser {
  private readonly grammar: Grammar;
  private readonly features: ParserFeatures;
  private readonly beam: Beam;

  constructor(data: ParserData, boundary: Word) {
    this.grammar = new Grammar(data.grammar);
    this.features = new ParserFeatures(data.templates, this.grammar, boundary);
    this.beam = new Beam(this.grammar, this.features, new HashedWeights({ table: data.weights, unit: 1 }), data.beam);
  }

  /** The tree below `TOP`, for one word or more. */
  parse(words: readonly Word[], guesses: TagGuess[][], firstToken = 0, rule?: MoveRule): TreeNode {
    const { beam } = this;
    beam.rule = rule;
    this.features.startSentence(words, guesses, 0);
    const steps = beam.start(guesses);
    for (let step = 0; step < steps; step++) beam.advance(step);
    return this.grammar.treeOf(beam.states[0], firstToken);
  }
}
