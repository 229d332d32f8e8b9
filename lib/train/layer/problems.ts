import { type Candidate, candidatesOf } from "../../label/candidates.js";
import { LabelFeatures, type SplitTemplates } from "../../label/chooser.js";
import { possibleTargets, YES_OR_NO } from "../../label/detector.js";
import { type LabelType, type Lexicon, NO_ROLE, viewsByLabel } from "../../label/lexicon.js";
import { type CandidateFilter, RoleFeatures, spineOf } from "../../label/role-labeler.js";
import { LAYER_RULES } from "../../label/rules.js";
import { TargetFeatures } from "../../label/target-features.js";
import type { LayerName } from "../../record/types.js";
import { Choice } from "../../svm/choice.js";
import { FeatureList } from "../../svm/features.js";
import { Problem } from "../../svm/problem.js";
import { seededRandom } from "../../svm/random.js";
import type { GoldPredicate, GoldRole, GoldSentence } from "./gold.js";
import type { Recipe } from "./recipes.js";

/** Beyond this many predicates, the filter learns from a sample of the candidates that are no arguments. */
const FILTER_SAMPLE = 40_000;
/** The filter must lose few arguments, so they count this much more than the rest. */
const ARGUMENT_WEIGHT = 3;
/** The labeler misses some arguments, so in training some are kept from the features of the next. */
const FORGOTTEN_SHARE = 0.15;
const CONTRASTS = 3;
const CONTRAST_SAMPLE = 130_000;

/**
 * Only a sentence that is annotated in full says that a word is no predicate.
 * Any sentence says which of "give" and "give up" its predicate is.
 */
export function detectorProblem(
  layer: LayerName,
  lexicon: Lexicon,
  sentences: GoldSentence[],
  names: string[],
): Problem {
  const templates = new TargetFeatures(names);
  const features = new FeatureList();
  const problem = new Problem();
  if (!sentences.some(({ complete }) => complete.includes(layer))) return problem;
  for (const { parsed, gold, complete, weight } of sentences) {
    const isComplete = complete.includes(layer);
    const goldKeys = new Set(gold.map(({ target }) => `${target.start} ${target.entry.code}`));
    for (const token of isComplete ? parsed.tokens.keys() : gold.map(({ target }) => target.start)) {
      const targets = possibleTargets(lexicon, LAYER_RULES[layer], parsed, token);
      if (!isComplete && !targets.some(({ passedOver }) => passedOver)) continue;
      for (const target of targets) {
        target.source = Number(!isComplete);
        features.clear();
        templates.addTo(features, target);
        problem.add(YES_OR_NO, features, Number(goldKeys.has(`${token} ${target.entry.code}`)), weight);
      }
    }
  }
  return problem;
}

/**
 * A word with one label shows no contrast, but it does show what that label's contexts are like.
 * So some of its examples are set against labels of other words, with only the labels' shared weights.
 */
function addContrasts(problem: Problem, gold: GoldPredicate[], templates: LabelFeatures, weight: number): void {
  const random = seededRandom(1);
  const features = new FeatureList();
  const labelsByPos = new Map<string, LabelType[]>();
  for (const { target, label } of gold) {
    const labels = labelsByPos.get(target.entry.pos) ?? [];
    labelsByPos.set(target.entry.pos, labels);
    labels.push(label);
  }
  for (const { target, label } of gold) {
    if (random() > CONTRAST_SAMPLE / gold.length) continue;
    const labels = labelsByPos.get(target.entry.pos) as LabelType[];
    const rivals = Array.from({ length: CONTRASTS }, () => labels[Math.floor(random() * labels.length)]);
    const classes = [...new Set([label, ...rivals])];
    if (classes.length > 1)
      problem.add(
        new Choice("contrast", classes.length, viewsByLabel(classes)),
        templates.of(target, features),
        0,
        weight,
      );
  }
}

export function chooserProblem(gold: GoldPredicate[], recipe: Recipe["chooser"]): Problem {
  const templates = new LabelFeatures(recipe.templates);
  const features = new FeatureList();
  const problem = new Problem();
  for (const { target, label, weight } of gold) {
    const { labels, labelChoice } = target.entry;
    if (labels.length > 1) problem.add(labelChoice, templates.of(target, features), labels.indexOf(label), weight);
  }
  if (recipe.contrastWeight) addContrasts(problem, gold, templates, recipe.contrastWeight);
  return problem;
}

export const roleAt = (roles: GoldRole[] | undefined, { start, end }: Candidate): GoldRole | undefined =>
  roles?.find((role) => role.start === start && role.end === end);

function candidates(layer: LayerName, { target, label, roles }: GoldPredicate): Candidate[] {
  return roles && !label.isRoleless && label.roles.length > 0
    ? candidatesOf(spineOf(target, label), LAYER_RULES[layer].freeRoles)
    : [];
}

export function filterProblem(layer: LayerName, gold: GoldPredicate[], names: string[]): Problem {
  const features = new RoleFeatures({ general: names, specific: [] });
  const problem = new Problem();
  const random = seededRandom(1);
  const sampleShare = Math.min(1, FILTER_SAMPLE / gold.length);
  for (const predicate of gold) {
    const share = predicate.target.source === 0 ? 1 : sampleShare;
    for (const candidate of candidates(layer, predicate)) {
      if (roleAt(predicate.roles, candidate))
        problem.add(YES_OR_NO, features.of(candidate), 1, ARGUMENT_WEIGHT * predicate.weight);
      else if (random() < share) problem.add(YES_OR_NO, features.of(candidate), 0, predicate.weight / share);
    }
  }
  return problem;
}

export function roleProblem(
  layer: LayerName,
  gold: GoldPredicate[],
  filter: CandidateFilter,
  names: SplitTemplates,
): Problem {
  const features = new RoleFeatures(names);
  const random = seededRandom(1);
  const problem = new Problem();
  for (const predicate of gold) {
    const { label, roles, weight } = predicate;
    for (const candidate of filter.sift(candidates(layer, predicate))) {
      const role = roleAt(roles, candidate);
      const answer = role ? 1 + label.roles.findIndex(({ name }) => name === role.name) : NO_ROLE;
      // A role too rare to be learned is no example of a non-argument either.
      if (role && answer === NO_ROLE) continue;
      problem.add(label.roleChoice, features.of(candidate), answer, weight);
      if (role && random() >= FORGOTTEN_SHARE)
        candidate.spine.settled.push({ candidate, role: label.roles[answer - 1] });
    }
  }
  return problem;
}
