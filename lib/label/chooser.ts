import type { Reason } from "../record/types.js";
import { calibrated, logit, softmax } from "../svm/calibration.js";
import { bestClass, type Classifier, MAX_COLUMNS } from "../svm/choice.js";
import { FeatureList } from "../svm/features.js";
import { type ClassifierData, openClassifier } from "../svm/stored.js";
import type { LabelType } from "./lexicon.js";
import type { Target } from "./target.js";
import { TargetFeatures } from "./target-features.js";

/** General templates mean the same for every word; specific ones are weighed for one word or label alone. */
export interface SplitTemplates {
  general: string[];
  specific: string[];
}

export interface ChooserData {
  templates: SplitTemplates;
  classifier: ClassifierData;
  /** Coefficients for a choice's `evidence`. */
  calibration: number[];
}

export interface LabelChoice {
  label: LabelType;
  evidence: number[];
  confidence: number;
}

/** SVM scores have a margin of 1; this scale makes their softmax roughly a probability, before calibration. */
export const SHARPNESS = 3;
export const LABEL_CALIBRATION_PRIOR = [0, 1, 3, 0, 0, 0, 0, 0];
const MAX_REASONS = 6;

export class LabelFeatures {
  private readonly general: TargetFeatures;
  private readonly specific: TargetFeatures;

  constructor({ general, specific }: SplitTemplates) {
    this.general = new TargetFeatures(general);
    this.specific = new TargetFeatures(specific);
  }

  of(target: Target, features: FeatureList): FeatureList {
    features.clear();
    this.general.addTo(features, target);
    features.general = features.length;
    this.specific.addTo(features, target);
    return features;
  }
}

/** Chooses a predicate's label among those of its lexicon entry. */
export class Chooser {
  private readonly templates: LabelFeatures;
  private readonly classifier: Classifier;
  private readonly features = new FeatureList();
  private readonly scores = new Float64Array(MAX_COLUMNS);

  constructor(private readonly data: ChooserData) {
    this.templates = new LabelFeatures(data.templates);
    this.classifier = openClassifier(data.classifier);
  }

  choose(target: Target): LabelChoice {
    const { scores } = this;
    const { labels, count } = target.entry;
    let best = 0;
    if (labels.length > 1) {
      this.classifier.score(target.entry.labelChoice, this.templates.of(target, this.features), scores);
      best = bestClass(scores, labels.length);
      softmax(scores, labels.length, SHARPNESS);
    }
    const isOnly = labels.length === 1;
    const familiarity = Math.log(1 + Math.max(count, 0)) / 4;
    // New evidence goes last: a stored model's coefficients reach only as far as the evidence of its day.
    const evidence = [
      1,
      isOnly ? 0 : logit(scores[best]),
      Number(isOnly),
      familiarity,
      Number(count < 0),
      Math.log(labels.length),
      familiarity * familiarity,
      Number(best > 0),
    ];
    return { label: labels[best], evidence, confidence: calibrated(this.data.calibration, evidence) };
  }

  /** The features that set the label furthest apart from its closest rival: what the lead loses without each. */
  explain(target: Target, label: LabelType): Reason[] {
    const { scores } = this;
    const { labels, lemma, pos, count } = target.entry;
    if (labels.length === 1) {
      const reason = count < 0 ? "is in no lexicon, so this label is a guess" : "has no other label in the lexicon";
      return [{ feature: `${lemma}.${pos} ${reason}`, weight: 1 }];
    }
    const features = new FeatureList();
    features.notes = [];
    this.templates.of(target, features);
    const chosen = labels.indexOf(label);
    this.classifier.score(target.entry.labelChoice, features, scores);
    const ranked = labels.map((_, rank) => rank).sort((a, b) => scores[b] - scores[a]);
    const rival = ranked[ranked[0] === chosen ? 1 : 0];
    const lead = scores[chosen] - scores[rival];
    const shares = new Map<string, number>();
    for (const [index, note] of features.notes.entries()) {
      const value = features.values[index];
      features.values[index] = 0;
      this.classifier.score(target.entry.labelChoice, features, scores);
      features.values[index] = value;
      shares.set(note, (shares.get(note) ?? 0) + lead - scores[chosen] + scores[rival]);
    }
    return [...shares]
      .map(([feature, share]): Reason => ({ feature, weight: Math.round(1000 * share) / 1000 }))
      .filter(({ weight }) => weight !== 0)
      .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight))
      .slice(0, MAX_REASONS);
  }
}
