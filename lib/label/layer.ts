import { mapped, NONE } from "../record/lists.js";
import { countWhile } from "../record/search.js";
import type { LayerName, Predicate } from "../record/types.js";
import type { ParsedSentence } from "../syntax/sentence.js";
import { Chooser, type ChooserData, type LabelChoice } from "./chooser.js";
import type { Argument } from "./decode.js";
import { Detector, type DetectorData, guessedEntry } from "./detector.js";
import { Entry, Lexicon, type LexiconData } from "./lexicon.js";
import { RoleLabeler, type RoleLabelerData } from "./role-labeler.js";
import { LAYER_RULES, type LayerRules } from "./rules.js";
import { type Guide, Target } from "./target.js";

export interface LayerData {
  name: LayerName;
  lexicon: LexiconData;
  detector: DetectorData;
  chooser: ChooserData;
  /** Absent where labels have no roles. */
  roles?: RoleLabelerData;
}

/** A predicate with its label and arguments. */
export interface Analysis extends LabelChoice {
  target: Target;
  arguments: readonly Argument[];
}

/** The tokens that a predicate's spans touch, in order. */
export function predicateTokens(sentence: ParsedSentence, { spans }: Predicate): number[] {
  const tokens = new Set<number>();
  for (const span of spans) {
    const { start, end } = sentence.tokensOf(span);
    for (let token = start; token < end; token++) tokens.add(token);
  }
  return [...tokens].sort((a, b) => a - b);
}

/** The lemma and part of speech that a predicate's own words give. */
export function ownEntry(sentence: ParsedSentence, tokens: number[]): { lemma: string; pos: string } {
  const firstPos = sentence.categories[tokens[0]].pos;
  const pos = firstPos === "v" ? firstPos : sentence.categories[tokens[tokens.length - 1]].pos;
  return {
    lemma: tokens
      .map((token) => sentence.lemmas[token])
      .join(" ")
      .replaceAll(" - ", "-"),
    pos,
  };
}

function startingAt(analyses: Analysis[], token: number): Analysis | undefined {
  const at = countWhile(analyses, ({ target }) => target.start < token);
  return at < analyses.length && analyses[at].target.start === token ? analyses[at] : undefined;
}

/** One inventory with its trained models. The same engine serves frames, rolesets and senses. */
export class Layer {
  readonly name: LayerName;
  readonly rules: LayerRules;
  readonly lexicon: Lexicon;
  readonly detector: Detector;
  readonly chooser: Chooser;
  readonly roles: RoleLabeler | undefined;
  /** The sentence that this layer last served as a guide for: its other predicates will ask too. */
  private lastGuided: { sentence: ParsedSentence; analyses: Analysis[] } | undefined = undefined;

  constructor(
    data: LayerData,
    readonly guideLayer?: Layer,
  ) {
    this.name = data.name;
    this.rules = LAYER_RULES[data.name];
    this.lexicon = new Lexicon(data.lexicon);
    this.detector = new Detector(data.detector, this.lexicon, this.rules);
    this.chooser = new Chooser(data.chooser);
    this.roles = data.roles && new RoleLabeler(data.roles, this.rules);
  }

  /**
   * Every predicate that the layer finds, by sentence. Each step runs over all the sentences before the next,
   * so that its weights stay in the processor's cache. `guides` are the guiding layer's analyses, if already made.
   */
  analyzeAll(
    sentences: readonly ParsedSentence[],
    guides: Analysis[][] | undefined = this.guideLayer?.analyzeAll(sentences),
  ): Analysis[][] {
    const targets = mapped(sentences, (sentence) => this.detector.detect(sentence));
    const chosen = mapped(targets, (inSentence, index) => this.withLabels(inSentence, guides?.[index]));
    for (let index = 0; index < chosen.length; index++) this.findArguments(chosen[index]);
    return chosen;
  }

  /** This layer's analysis of the word that heads another layer's predicate. */
  guideFor({ sentence, head }: Target): Guide | undefined {
    if (this.lastGuided?.sentence !== sentence)
      this.lastGuided = { sentence, analyses: this.analyzeAll([sentence])[0] };
    return startingAt(this.lastGuided.analyses, head);
  }

  /** The entry that a given predicate has in this layer. One with no labels stands in where there is none. */
  resolve(sentence: ParsedSentence, predicate: Predicate): Target {
    const target = this.lookUp(sentence, predicateTokens(sentence, predicate), predicate);
    target.relations = predicate.relations;
    target.guide = this.guideLayer?.guideFor(target);
    return target;
  }

  private lookUp(sentence: ParsedSentence, tokens: number[], { lemma, pos }: Predicate): Target {
    const { lexicon, rules, detector } = this;
    const own = ownEntry(sentence, tokens);
    const plainLemma = lemma
      ?.replace(/\s*[([].*/, "")
      .replaceAll("_", " ")
      .toLowerCase();
    const named = lemma && (lexicon.entry(lemma, pos ?? own.pos) ?? lexicon.entry(plainLemma ?? "", pos ?? own.pos));
    if (named) return new Target(sentence, tokens, named);

    const mayExtend = rules.extendsGivenWords && tokens.length === 1 && lemma === undefined;
    const isExact = (target: Target): boolean => target.tokens.join() === tokens.join();
    const fits = (target: Target): boolean =>
      (mayExtend || isExact(target)) && (!pos || target.entry.pos === pos || rules.guessesLabels);
    // A given lemma that the words do not spell names another entry, and the words must not overrule it.
    const isSpelled = [undefined, own.lemma, sentence.words[tokens[0]].lower].includes(plainLemma);
    const found = isSpelled ? detector.bestAt(sentence, tokens[0], fits)?.target : undefined;
    if (found) return found;
    if (!rules.guessesLabels)
      return new Target(sentence, tokens, new Entry(lemma ?? own.lemma, pos ?? own.pos, -1, () => []));
    const first =
      tokens.length > 1 ? detector.bestAt(sentence, tokens[0], (target) => target.tokens.length === 1) : undefined;
    return new Target(
      sentence,
      tokens,
      first?.target.entry ?? guessedEntry(lexicon, plainLemma ?? own.lemma, pos ?? own.pos),
    );
  }

  private findArguments(analyses: Analysis[]): void {
    for (let at = 0; this.roles && at < analyses.length; at++)
      analyses[at].arguments = this.roles.find(analyses[at].target, analyses[at].label);
  }

  private withLabels(targets: Target[], guides: Analysis[] | undefined): Analysis[] {
    return mapped(targets, (target) => {
      target.guide = guides && startingAt(guides, target.head);
      const { label, evidence, confidence } = this.chooser.choose(target);
      return { target, label, evidence, confidence, arguments: NONE };
    });
  }
}
