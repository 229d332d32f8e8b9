import { insertInOrder } from "../record/lists.js";
import type { Span } from "../record/types.js";
import { softmax } from "../svm/calibration.js";
import { type Classifier, MAX_COLUMNS } from "../svm/choice.js";
import { FeatureList } from "../svm/features.js";
import { type ClassifierData, openClassifier } from "../svm/stored.js";
import { TableTemplates } from "../svm/templates.js";
import { type Candidate, candidateAt, candidatesOf, Spine } from "./candidates.js";
import type { SplitTemplates } from "./chooser.js";
import { type Argument, type DecodingRules, decode, type Option, overlap } from "./decode.js";
import { YES_OR_NO } from "./detector.js";
import { type LabelType, NO_ROLE, type RoleType } from "./lexicon.js";
import { ROLE_ATOMS } from "./role-features.js";
import type { LayerRules } from "./rules.js";
import type { Target } from "./target.js";

export interface FilterData {
  templates: string[];
  classifier: ClassifierData;
  /** The least score of a candidate that is classified. */
  threshold: number;
}

export interface RoleLabelerData {
  filter: FilterData;
  templates: SplitTemplates;
  classifier: ClassifierData;
  /** Scales the scores, whose margin is 1, so that their softmax is roughly a probability. */
  sharpness: number;
  /** Coefficients for an argument's `evidence`. */
  calibration: number[];
  /** The least confidence of a role that is reported. */
  threshold: number;
}

const LEAST_PROBABILITY = 0.08;
const REPEAT_DISCOUNT = 0.15;

const promisesMore = (a: Candidate, b: Candidate): boolean => a.promise > b.promise;
const isLikelier = (a: Option, b: Option): boolean => a.probability > b.probability;

export function spineOf(target: Target, label: LabelType): Spine {
  const spine = new Spine(target);
  spine.label = label;
  return spine;
}

export class RoleFeatures {
  private readonly templates: TableTemplates<Candidate>;
  private readonly general: number;
  private readonly features = new FeatureList();
  private lastSpine: Spine | undefined = undefined;

  constructor({ general, specific }: SplitTemplates) {
    this.templates = new TableTemplates([...general, ...specific], ROLE_ATOMS);
    this.general = general.length;
  }

  /** Valid until the next call. */
  of(candidate: Candidate): FeatureList {
    const { features } = this;
    features.clear();
    this.templates.addTo(features, candidate, candidate.spine === this.lastSpine);
    this.lastSpine = candidate.spine;
    features.general = this.general;
    return features;
  }
}

/** Argument boundary detection on a few cheap features, so that the role classifier sees few candidates. */
export class CandidateFilter {
  private readonly features: RoleFeatures;
  private readonly classifier: Classifier;
  private readonly scores = new Float64Array(2);

  constructor(private readonly data: FilterData) {
    this.features = new RoleFeatures({ general: data.templates, specific: [] });
    this.classifier = openClassifier(data.classifier);
  }

  /** Scores the candidates, and returns those that pass, the most promising first. */
  sift(candidates: Candidate[]): Candidate[] {
    const kept: Candidate[] = [];
    for (let at = 0; at < candidates.length; at++) {
      const candidate = candidates[at];
      this.classifier.score(YES_OR_NO, this.features.of(candidate), this.scores);
      candidate.promise = this.scores[1] - this.scores[0];
      if (candidate.promise > this.data.threshold) insertInOrder(kept, candidate, promisesMore);
    }
    for (let at = 0; at < kept.length; at++) {
      const candidate = kept[at];
      let rival = 0;
      while (rival < kept.length && (rival === at || !overlap(candidate, kept[rival]))) rival++;
      if (rival < kept.length) candidate.rivalPromise = Math.max(candidate.rivalPromise, kept[rival].promise);
    }
    return kept;
  }
}

/** Finds and names the arguments of a predicate whose label is known. */
export class RoleLabeler {
  readonly filter: CandidateFilter;
  private readonly features: RoleFeatures;
  private readonly classifier: Classifier;
  private readonly decoding: DecodingRules;
  private readonly scores = new Float64Array(MAX_COLUMNS + 1);

  constructor(
    private readonly data: RoleLabelerData,
    private readonly rules: LayerRules,
  ) {
    this.filter = new CandidateFilter(data.filter);
    this.features = new RoleFeatures(data.templates);
    this.classifier = openClassifier(data.classifier);
    this.decoding = { freeRoles: rules.freeRoles, threshold: data.threshold, calibration: data.calibration };
  }

  find(target: Target, label: LabelType, onWeighed?: (argument: Argument) => void): Argument[] {
    return decode(this.options(target, label), this.decoding, onWeighed);
  }

  /** The likeliest first. */
  options(target: Target, label: LabelType): Option[] {
    const { roles } = label;
    const { scores } = this;
    const options: Option[] = [];
    if (label.isRoleless || roles.length === 0) return options;
    const candidates = this.filter.sift(candidatesOf(spineOf(target, label), this.rules.freeRoles));
    for (let at = 0; at < candidates.length; at++) {
      const candidate = candidates[at];
      this.classifier.score(label.roleChoice, this.features.of(candidate), scores);
      softmax(scores, roles.length + 1, this.data.sharpness);
      for (let index = 0; index < roles.length; index++) {
        const probability = scores[index + 1];
        if (probability <= LEAST_PROBABILITY) continue;
        const option = { candidate, role: roles[index], probability };
        if (probability > 0.5) candidate.spine.settled.push(option);
        insertInOrder(options, option, isLikelier);
      }
    }
    return options;
  }

  /** Names spans of tokens that are known to be arguments. Core roles that are `taken` or given out count against a repeat. */
  name(target: Target, label: LabelType, spans: Span[], taken: string[]): (Option | undefined)[] {
    const { roles } = label;
    const { scores } = this;
    const spine = spineOf(target, label);
    const known = candidatesOf(spine, this.rules.freeRoles);
    const ranked = spans.map((span) => {
      const candidate = candidateAt(spine, span, known);
      this.filter.sift([candidate]);
      this.classifier.score(label.roleChoice, this.features.of(candidate), scores);
      scores[NO_ROLE] = Number.NEGATIVE_INFINITY;
      softmax(scores, roles.length + 1, this.data.sharpness);
      return roles.map((role, index) => ({ candidate, role, probability: scores[index + 1] }));
    });
    const used = new Set(taken);
    const worth = ({ role, probability }: Option): number =>
      !this.isRepeat(role, used) ? probability : this.rules.freeRoles ? REPEAT_DISCOUNT * probability : -1;
    const best = (options: Option[], value: (option: Option) => number): Option | undefined =>
      options.reduce<Option | undefined>(
        (top, option) => (!top || value(option) > value(top) ? option : top),
        undefined,
      );
    const sureness = ranked.map((options) => best(options, ({ probability }) => probability)?.probability ?? 0);
    const named = new Array<Option | undefined>(spans.length).fill(undefined);
    for (const index of [...spans.keys()].sort((a, b) => sureness[b] - sureness[a])) {
      named[index] = best(ranked[index], worth);
      used.add(named[index]?.role.name ?? "");
    }
    return named;
  }

  private isRepeat(role: RoleType, used: Set<string>): boolean {
    return role.core && !role.base && used.has(role.name);
  }
}
