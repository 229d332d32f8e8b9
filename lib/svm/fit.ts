import { compress } from "./compress.js";
import { LearningHashedWeights } from "./learning-hashed-weights.js";
import { solveLinear, trainLinear } from "./linear-solver.js";
import type { Problem } from "./problem.js";
import type { WeightsData } from "./stored.js";

/** How one linear classifier is trained and stored. */
export interface Fit {
  cost: number;
  passes: number;
  maxBytes: number;
  /** `hashed` is quicker to read, but only for features whose value is 1. Default: `keyed`. */
  table?: "keyed" | "hashed";
}

/** Trains a linear SVM, and returns its weights as a model stores them. */
export function fitWeights(problem: Problem, { cost, passes, maxBytes, table }: Fit): WeightsData {
  // A small problem would leave a hashed table mostly empty. Its keyed one is exact, and small enough to be quick.
  if (table !== "hashed" || problem.featureCount < maxBytes)
    return compress(trainLinear(problem, { cost, passes }), maxBytes);
  const weights = new LearningHashedWeights(maxBytes);
  solveLinear(problem, { cost, passes }, weights);
  return weights.rounded();
}
