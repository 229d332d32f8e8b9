import { RolemarkError } from "../record/errors.js";
import { type Choice, type LearningWeights, LinearClassifier, MAX_COLUMNS, type View } from "./choice.js";
import type { FeatureList } from "./features.js";
import { GrowingWeights } from "./growing-weights.js";
import type { Problem } from "./problem.js";
import { seededRandom, shuffle } from "./random.js";

export interface SolverParameters {
  /** C: the price of a margin violation. */
  cost: number;
  /** Default: `squared-hinge`. */
  loss?: "hinge" | "squared-hinge";
  /** The most passes over the examples. Default: 10. */
  passes?: number;
  /** Stop once no example's gradient gap is larger. Default: 0.01. */
  tolerance?: number;
  seed?: number;
  onPass?: (pass: number) => void;
}

const STEPS_PER_VISIT = 4;
/** An example that is right by this much more than the margin sits out the next passes. */
const SAFE_SLACK = 0.5;

/** For each view, how many columns each two classes share. */
function overlapsOf({ views, classCount }: Choice): Uint8Array[] {
  return views.map(({ links }) => {
    const overlaps = new Uint8Array(classCount * classCount);
    for (let a = 0; a < links.length; a += 2) {
      for (let b = 0; b < links.length; b += 2) {
        if (links[a + 1] === links[b + 1]) overlaps[links[a] * classCount + links[b]]++;
      }
    }
    return overlaps;
  });
}

/** The squared length of the features that a view sees, which are taken to be distinct. */
function squaredNorm(features: FeatureList, view: View): number {
  let sum = 0;
  for (let at = view.start(features), end = view.end(features); at < end; at++)
    sum += features.values[at] * features.values[at];
  return sum;
}

/**
 * Crammer and Singer's multiclass SVM, by dual coordinate descent (Keerthi et al. 2008):
 *
 *     min ½‖w‖² + Σᵢ Cᵢ ξᵢ   where   w·φ(xᵢ, yᵢ) − w·φ(xᵢ, y) ≥ 1 − ξᵢ for each wrong y
 *
 * with ξᵢ² for the squared hinge. Each example has a dual variable per class, and each step moves
 * weight between the two that are furthest from optimal. Classes may share columns of w.
 */
class DualSolver {
  private readonly classifier: LinearClassifier;
  private readonly overlaps = new Map<Choice, Uint8Array[]>();
  private readonly alphas: Float32Array;
  private readonly firstAlpha: Uint32Array;
  private readonly scores = new Float64Array(MAX_COLUMNS);
  private readonly changes = new Float64Array(MAX_COLUMNS);
  private readonly columnChanges = new Float64Array(MAX_COLUMNS);
  private readonly norms: number[] = [];

  constructor(
    private readonly problem: Problem,
    private readonly cost: number,
    private readonly isSquared: boolean,
    private readonly weights: LearningWeights,
  ) {
    this.firstAlpha = new Uint32Array(problem.examples.length + 1);
    for (const [index, { choice }] of problem.examples.entries()) {
      this.firstAlpha[index + 1] = this.firstAlpha[index] + choice.classCount;
      if (!this.overlaps.has(choice)) this.overlaps.set(choice, overlapsOf(choice));
    }
    this.alphas = new Float32Array(this.firstAlpha[problem.examples.length]);
    this.classifier = new LinearClassifier(this.weights);
  }

  /** Optimises one example's variables. Returns its gradient gap: negative if it is safely right. */
  visit(index: number): number {
    const { choice, answer, weight } = this.problem.examples[index];
    const features = this.problem.featuresOf(index);
    const { scores, changes, alphas, norms } = this;
    const { classCount, views } = choice;
    const first = this.firstAlpha[index];
    const bound = this.isSquared ? Number.POSITIVE_INFINITY : this.cost * weight;
    const diagonal = this.isSquared ? 1 / (2 * this.cost * weight) : 0;
    const overlaps = this.overlaps.get(choice) as Uint8Array[];
    this.classifier.score(choice, features, scores);
    changes.fill(0, 0, classCount);
    for (let view = 0; view < views.length; view++) {
      norms[view] = squaredNorm(features, views[view]);
    }

    let firstGap = 0;
    for (let step = 0; step < STEPS_PER_VISIT; step++) {
      // The answer's own place holds the sum of the others.
      const spent = alphas[first + answer];
      const answerGradient = scores[answer] - 1 + diagonal * spent;
      let up = answer;
      let upGradient = spent > 0 ? answerGradient : Number.NEGATIVE_INFINITY;
      let down = answer;
      let downGradient = spent < bound * (1 - 1e-6) ? answerGradient : Number.POSITIVE_INFINITY;
      for (let rival = 0; rival < classCount; rival++) {
        if (rival === answer) continue;
        if (scores[rival] > upGradient) {
          up = rival;
          upGradient = scores[rival];
        }
        if (alphas[first + rival] > 0 && scores[rival] < downGradient) {
          down = rival;
          downGradient = scores[rival];
        }
      }
      const gap = upGradient - downGradient;
      if (step === 0) firstGap = gap;
      if (gap < 1e-4) break;

      let curvature = up === answer || down === answer ? diagonal : 0;
      for (let view = 0; view < views.length; view++) {
        const shared = overlaps[view];
        const upRow = up * classCount;
        curvature += norms[view] * (shared[upRow + up] + shared[down * classCount + down] - 2 * shared[upRow + down]);
      }
      const amount = Math.min(gap / Math.max(curvature, 1e-9), down === answer ? bound - spent : alphas[first + down]);
      alphas[first + up] = Math.max(0, alphas[first + up] + (up === answer ? -amount : amount));
      alphas[first + down] += down === answer ? amount : -amount;
      changes[up] -= amount;
      changes[down] += amount;
      for (let view = 0; view < views.length; view++) {
        const shared = overlaps[view];
        for (let other = 0; other < classCount; other++) {
          scores[other] += amount * norms[view] * (shared[down * classCount + other] - shared[up * classCount + other]);
        }
      }
    }
    if (firstGap >= 1e-4) this.applyChanges(choice, features);
    return firstGap;
  }

  private applyChanges({ views }: Choice, features: FeatureList): void {
    const { changes, columnChanges } = this;
    for (const view of views) {
      const { links, columns } = view;
      for (let at = 0; at < columns.length; at++) columnChanges[columns[at]] = 0;
      for (let at = 0; at < links.length; at += 2) columnChanges[links[at + 1]] += changes[links[at]];
      const changed: number[] = [];
      for (let at = 0; at < columns.length; at++)
        if (Math.abs(columnChanges[columns[at]]) > 1e-12) changed.push(columns[at]);
      if (changed.length > 0) this.weights.add(features, view, changed, columnChanges);
    }
  }
}

/** Moves `weights`, which start at 0, to the solution. */
export function solveLinear(problem: Problem, parameters: SolverParameters, weights: LearningWeights): void {
  const { cost, loss = "squared-hinge", passes = 10, tolerance = 0.01, seed = 1, onPass } = parameters;
  if (!(cost > 0 && Number.isFinite(cost))) {
    throw new RolemarkError("invalid-option", `The SVM's cost C must be a number above 0, not ${cost}.`);
  }
  const solver = new DualSolver(problem, cost, loss === "squared-hinge", weights);
  const random = seededRandom(seed);
  const order = Uint32Array.from(problem.examples.keys()).filter((index) => problem.examples[index].weight > 0);
  const nextPass = new Uint16Array(problem.examples.length);
  for (let pass = 0; pass < passes; pass++) {
    let largestGap = 0;
    let skipped = 0;
    for (const index of shuffle(order, random)) {
      if (nextPass[index] > pass) {
        skipped++;
        continue;
      }
      const gap = solver.visit(index);
      largestGap = Math.max(largestGap, gap);
      if (pass > 0 && gap < -SAFE_SLACK) nextPass[index] = pass + 3;
    }
    onPass?.(pass + 1);
    if (largestGap >= tolerance) continue;
    if (skipped === 0) break;
    nextPass.fill(0);
  }
}

/** The solution as exact weights, with a row for each feature. */
export function trainLinear(problem: Problem, parameters: SolverParameters): GrowingWeights {
  let width = 1;
  for (const { views } of new Set(problem.examples.map(({ choice }) => choice)))
    for (const { columns } of views) width = Math.max(width, 1 + Math.max(...columns));
  const weights = new GrowingWeights(width);
  solveLinear(problem, parameters, weights);
  return weights;
}
