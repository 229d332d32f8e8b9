import { mapped, NONE } from "../record/lists.js";
import { Choice, type Classifier } from "../svm/choice.js";
import { FeatureList } from "../svm/features.js";
import { type ClassifierData, openClassifier } from "../svm/stored.js";
import type { ParsedSentence } from "../syntax/sentence.js";
import { Entry, type Lexicon } from "./lexicon.js";
import { matchesAt } from "./matches.js";
import type { LayerRules } from "./rules.js";
import { Target } from "./target.js";
import { TargetFeatures } from "./target-features.js";

export interface DetectorData {
  templates: string[];
  classifier: ClassifierData;
  /** The least score of a predicate. */
  threshold: number;
  /** What a match gains from having its tag's part of speech: all that is known where no text was annotated in full. */
  agreement: number;
}

/** A score runs from this, for certainly not, to 1. */
const NO_CHANCE = -1;

/** Class 1 is yes. Its score is the margin, since class 0 has no weights. */
export const YES_OR_NO = new Choice("yes or no", 2, [{ salt: 0, columnsOf: [[], [0]] }]);

/** The entry for a word that the lexicon lacks. PropBank numbers a word's first roleset 01. */
export function guessedEntry(lexicon: Lexicon, lemma: string, pos: string): Entry {
  return new Entry(lemma, pos, -1, () => [lexicon.label(`${lemma.replaceAll(" ", "_")}.01`)]);
}

/** Whether an entry may stand where the tag gives another part of speech. */
function overrulesTag(pos: string, wordCount: number, tag: string): boolean {
  if (pos === "n") return wordCount > 1;
  return pos === "a" ? wordCount > 1 || tag === "VBN" || tag === "VBG" : pos !== "v";
}

function markPassedOver(targets: Target[]): void {
  for (let longer = 0; longer < targets.length; longer++) {
    const { tokens, sentence } = targets[longer];
    for (let at = 0; at < targets.length; at++) {
      if (targets[at].tokens.length < tokens.length)
        targets[at].passedOver = sentence.leaves[tokens[tokens.length - 1]];
    }
  }
}

/** Of detections that share a word, keeps the longest, or else the likeliest. */
function withoutOverlaps(found: Detection[]): Detection[] {
  const ranked = found.toSorted((a, b) => b.target.tokens.length - a.target.tokens.length || b.score - a.score);
  const taken = new Set<number>();
  const kept = new Set<Detection>();
  for (const detection of ranked) {
    const { tokens } = detection.target;
    if (tokens.some((token) => taken.has(token))) continue;
    for (const token of tokens) taken.add(token);
    kept.add(detection);
  }
  return found.filter((detection) => kept.has(detection));
}

/** The predicates that may start at a token. */
export function possibleTargets(
  lexicon: Lexicon,
  rules: LayerRules,
  sentence: ParsedSentence,
  token: number,
): readonly Target[] {
  let matches = matchesAt(lexicon, sentence, token);
  const { pos, isVerb, label: tag } = sentence.categories[token];
  // A word's entries in other parts of speech count only where it has none in its tag's.
  let trustsTag = rules.trustsTags;
  let needsGuess = rules.guessesLabels && isVerb;
  for (let at = 0; at < matches.length; at++) {
    if (matches[at].tokens.length > 1) continue;
    needsGuess = false;
    trustsTag ||= matches[at].entry.pos === pos;
  }
  if (needsGuess) {
    matches = [...matches, { entry: guessedEntry(lexicon, sentence.lemmas[token], "v"), tokens: [token] }];
    trustsTag ||= pos === "v";
  }
  let targets: Target[] | undefined;
  for (let at = 0; at < matches.length; at++) {
    const { entry, tokens } = matches[at];
    if (trustsTag && entry.pos !== pos && !overrulesTag(entry.pos, tokens.length, tag)) continue;
    const target = new Target(sentence, tokens, entry);
    if (targets) targets.push(target);
    else targets = [target];
  }
  if (targets && targets.length > 1) markPassedOver(targets);
  return targets ?? NONE;
}

export interface Detection {
  target: Target;
  score: number;
}

/** Finds a layer's predicates among the places where its entries' words stand. */
export class Detector {
  private readonly templates: TargetFeatures;
  private readonly classifier: Classifier;
  private readonly features = new FeatureList();
  private readonly scores = new Float64Array(2);

  constructor(
    private readonly data: DetectorData,
    private readonly lexicon: Lexicon,
    private readonly rules: LayerRules,
  ) {
    this.templates = new TargetFeatures(data.templates);
    this.classifier = openClassifier(data.classifier);
  }

  /** The likeliest predicate that starts at the token, however unlikely. */
  bestAt(sentence: ParsedSentence, token: number, fits?: (target: Target) => boolean): Detection | undefined {
    let best: Detection | undefined;
    let single = NO_CHANCE;
    let longer = NO_CHANCE;
    const targets = possibleTargets(this.lexicon, this.rules, sentence, token);
    for (let at = 0; at < targets.length; at++) {
      const target = targets[at];
      if (fits && !fits(target)) continue;
      const score = this.score(target);
      if (!best || score > best.score) best = { target, score };
      if (target.tokens.length === 1) single = Math.max(single, score);
      else if (target.entry.pos === "v") longer = Math.max(longer, score);
    }
    // Doubt between "give" and "give up" is no doubt that one of them is a predicate, so their chances add up.
    if (best) best.score += Math.min(single, longer) - NO_CHANCE;
    return best;
  }

  /** The sentence's predicates, in order. No two share a word. */
  detect(sentence: ParsedSentence): Target[] {
    const found: Detection[] = [];
    let lastTaken = -1;
    let mayOverlap = false;
    for (let token = 0; token < sentence.tokens.length; token++) {
      const best = this.bestAt(sentence, token);
      if (!best || best.score <= this.data.threshold) continue;
      found.push(best);
      mayOverlap ||= token <= lastTaken;
      lastTaken = best.target.tokens[best.target.tokens.length - 1];
    }
    return mapped(mayOverlap ? withoutOverlaps(found) : found, ({ target }) => target);
  }

  private score(target: Target): number {
    const { features, scores, data } = this;
    features.clear();
    this.templates.addTo(features, target);
    this.classifier.score(YES_OR_NO, features, scores);
    const agrees = target.leaf.category.pos === target.entry.pos;
    const score = scores[1] - scores[0] + (agrees ? data.agreement : -data.agreement);
    return this.isUnseenVerb(target) ? Math.max(score, data.threshold + 0.01) : score;
  }

  /**
   * Where every verb gets a label, one that training never had is a predicate. The classifier cannot know that:
   * it has met such entries only where annotators passed over the word, or where it was no verb.
   */
  private isUnseenVerb({ entry, leaf, tokens }: Target): boolean {
    if (entry.count > 0 || !this.rules.guessesLabels) return false;
    const isPlainVerb = entry.count < 0 || (leaf.category.isVerb && entry.pos === "v" && tokens.length === 1);
    return isPlainVerb && /^\p{L}{3}/u.test(entry.lemma);
  }
}
