import { mapped } from "../record/lists.js";
import type { FeatureList } from "./features.js";

/** A row of weights has at most this many columns. */
export const MAX_COLUMNS = 254;

/** One set of weight rows, and the columns in which each class collects its score. */
export interface ViewDefinition {
  salt: number;
  /** Which features it sees. Default: all. */
  part?: "all" | "general" | "specific";
  /** By class. Classes that share a column, here or in another choice, learn from each other. */
  columnsOf: number[][];
}

/** Thousands of views have the same few layouts, and share their arrays. */
const layouts = new Map<string, { links: Uint8Array; columns: Uint8Array }>();

export class View {
  readonly salt: number;
  private readonly part: ViewDefinition["part"];
  readonly columns: Uint8Array;
  /** Pairs of a class and one of its columns. */
  readonly links: Uint8Array;

  constructor({ salt, part, columnsOf }: ViewDefinition) {
    this.salt = salt;
    this.part = part ?? "all";
    const links: number[] = [];
    const columns: number[] = [];
    for (let index = 0; index < columnsOf.length; index++) {
      for (let at = 0; at < columnsOf[index].length; at++) links.push(index, columnsOf[index][at]);
    }
    const key = String.fromCharCode.apply(null, links);
    let layout = layouts.get(key);
    if (!layout) {
      for (let at = 1; at < links.length; at += 2) if (!columns.includes(links[at])) columns.push(links[at]);
      layout = { links: new Uint8Array(links), columns: new Uint8Array(columns) };
      layouts.set(key, layout);
    }
    this.links = layout.links;
    this.columns = layout.columns;
  }

  start(features: FeatureList): number {
    return this.part === "specific" ? features.general : 0;
  }

  end(features: FeatureList): number {
    return this.part === "general" ? features.general : features.length;
  }
}

/** A view in which each class has one column. */
export const viewOf = (columns: readonly number[], salt = 0): ViewDefinition => ({
  salt,
  columnsOf: columns.map((column) => [column]),
});

/** A decision among classes numbered from 0, such as a word's frames or a frame's roles. */
export class Choice {
  readonly views: View[];

  constructor(
    /** Tells this decision from the classifier's others. */
    readonly name: string,
    readonly classCount: number,
    views: ViewDefinition[] = [viewOf([...Array(classCount).keys()])],
  ) {
    this.views = mapped(views, (view) => new View(view));
  }
}

export interface Classifier {
  /** Writes a score for each class; the highest wins. */
  score(choice: Choice, features: FeatureList, scores: Float64Array): void;
}

/** A sparse matrix with a row for each feature and salt. */
export interface Weights {
  /** Sets `sums[column]`, for each of the view's columns, to the weighted sum of the features that it sees. */
  sum(features: FeatureList, view: View, sums: Float64Array): void;
}

export interface LearningWeights extends Weights {
  /** Adds the features that a view sees, times `steps[column]`, to each of `columns`. */
  add(features: FeatureList, view: View, columns: readonly number[], steps: Float64Array): void;
}

export class LinearClassifier implements Classifier {
  private readonly sums = new Float64Array(MAX_COLUMNS + 1);

  constructor(private readonly weights: Weights) {}

  score(choice: Choice, features: FeatureList, scores: Float64Array): void {
    const { sums } = this;
    for (let index = 0; index < choice.classCount; index++) scores[index] = 0;
    for (let index = 0; index < choice.views.length; index++) {
      const view = choice.views[index];
      this.weights.sum(features, view, sums);
      const { links } = view;
      for (let at = 0; at < links.length; at += 2) scores[links[at]] += sums[links[at + 1]];
    }
  }
}

export function bestClass(scores: Float64Array, classCount: number): number {
  let best = 0;
  for (let index = 1; index < classCount; index++) if (scores[index] > scores[best]) best = index;
  return best;
}
