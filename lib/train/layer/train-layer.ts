import type { Layer, LayerData } from "../../label/layer.js";
import { CandidateFilter, type RoleLabelerData } from "../../label/role-labeler.js";
import type { Inventory } from "../../record/inventory.js";
import type { LayerName } from "../../record/types.js";
import { type Fit, fitWeights } from "../../svm/fit.js";
import type { Problem } from "../../svm/problem.js";
import type { ClassifierData } from "../../svm/stored.js";
import type { AnnotatedSentence } from "./annotated.js";
import { type GoldPredicate, readGold } from "./gold.js";
import { chooserProblem, detectorProblem, filterProblem, roleProblem } from "./problems.js";
import { RECIPES, type Recipe } from "./recipes.js";
import { tune, UNTUNED, withTuning } from "./tuning.js";

export type Learner = (problem: Problem, fit: Fit) => ClassifierData;

export interface LayerTraining {
  layer: LayerName;
  corpus: AnnotatedSentence[];
  /** What is known beyond the corpus. The corpus's own labels, roles and words are added to it. */
  inventory?: Inventory;
  /** For calibration. Default: every fifth sentence of the corpus. */
  heldOut?: AnnotatedSentence[];
  /** Whether those are learned too, and a trial model without them is calibrated. Default: if `heldOut` is not given. */
  learnsHeldOut?: boolean;
  /** The trained layer that this one takes as evidence: the roleset layer, for frames. */
  guide?: Layer;
  recipe?: Recipe;
  /** For labels and roles; predicates and candidates are always found by linear models. Default: linear. */
  learner?: Learner;
  onStep?: (step: string) => void;
}

/** With fewer examples, the detector leans on the tags. */
const ENOUGH_DETECTIONS = 5000;
const HELD_OUT_EVERY = 5;

/** The costs suit the bundled corpora; a small one needs each example to count for more. */
export const linearLearner: Learner = (problem, fit) => {
  const boost = Math.min(10, Math.max(1, Math.sqrt(20_000 / (1 + problem.examples.length))));
  return { kind: "linear", weights: fitWeights(problem, { ...fit, cost: fit.cost * boost }) };
};

export function trainRoles(layer: LayerName, gold: GoldPredicate[], recipe: Recipe, learner: Learner): RoleLabelerData {
  const { templates, threshold } = recipe.filter;
  const filter = {
    templates,
    threshold,
    classifier: linearLearner(filterProblem(layer, gold, templates), recipe.filter),
  };
  const classifier = learner(
    roleProblem(layer, gold, new CandidateFilter(filter), recipe.roles.templates),
    recipe.roles,
  );
  return {
    filter,
    templates: recipe.roles.templates,
    classifier,
    sharpness: recipe.roles.sharpness,
    calibration: UNTUNED.roleCalibration,
    threshold: recipe.roles.threshold,
  };
}

function fitLayer(training: LayerTraining): LayerData {
  const {
    layer,
    corpus,
    inventory = { labels: [], units: [] },
    recipe = RECIPES[layer],
    learner = linearLearner,
    guide,
    onStep,
  } = training;
  onStep?.("lexicon");
  const { data, lexicon, sentences } = readGold(layer, inventory, corpus, recipe.chooser.sharesByLabel);
  const gold = sentences.flatMap((sentence) => sentence.gold);
  for (const { target } of gold) target.guide = guide?.guideFor(target);

  onStep?.("predicates");
  const detections = detectorProblem(layer, lexicon, sentences, recipe.detector.templates);
  const detector = {
    templates: recipe.detector.templates,
    classifier: linearLearner(detections, recipe.detector),
    threshold: UNTUNED.detectorThreshold,
    agreement: detections.examples.length < ENOUGH_DETECTIONS ? 0.3 : 0,
  };
  onStep?.("labels");
  const { templates } = recipe.chooser;
  const chooser = {
    templates,
    classifier: learner(chooserProblem(gold, recipe.chooser), recipe.chooser),
    calibration: UNTUNED.labelCalibration,
  };
  onStep?.("roles");
  const hasRoles = layer !== "sense";
  return {
    name: layer,
    lexicon: data,
    detector,
    chooser,
    roles: hasRoles ? trainRoles(layer, gold, recipe, learner) : undefined,
  };
}

/** Trains one layer. The same corpus and settings always give the same layer. */
export function trainLayer(training: LayerTraining): LayerData {
  const { guide, onStep, learnsHeldOut = !training.heldOut } = training;
  const isHeldOut = (_: unknown, index: number): boolean =>
    !training.heldOut && index % HELD_OUT_EVERY === HELD_OUT_EVERY - 1;
  const heldOut = training.heldOut ?? training.corpus.filter(isHeldOut);
  const corpus = training.corpus.filter((sentence, index) => !isHeldOut(sentence, index));
  const data = fitLayer({ ...training, corpus: training.corpus.concat(learnsHeldOut ? (training.heldOut ?? []) : []) });
  onStep?.("calibration");
  const trial = learnsHeldOut ? fitLayer({ ...training, corpus, onStep: undefined }) : data;
  return withTuning(data, tune(trial, heldOut, guide));
}
