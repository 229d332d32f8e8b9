import { expect } from "vitest";
import { FeatureList } from "../../lib/svm/features.js";
import { Problem } from "../../lib/svm/problem.js";
import { seededRandom } from "../../lib/svm/random.js";

export const FEATURE_COUNT = 40;

/** Sparse rows in which each class favours its own features, with some wrong answers. */
export function noisyRows(count, classCount, seed) {
  const random = seededRandom(seed);
  return Array.from({ length: count }, () => {
    const truth = Math.floor(random() * classCount);
    const indexes = Array.from({ length: FEATURE_COUNT }, (_, index) => index + 1);
    const present = indexes.filter((index) => random() < (index % classCount === truth ? 0.4 : 0.1));
    const answer = random() < 0.1 ? Math.floor(random() * classCount) : truth;
    return { answer, pairs: present.map((index) => [index, random() < 0.5 ? 1 : 0.5]) };
  });
}

export function featuresOf(pairs) {
  const features = new FeatureList();
  for (const [key, value] of pairs) features.add(key, value);
  return features;
}

export function problemOf(rows, choice, weightOf = () => 1) {
  const problem = new Problem();
  for (const row of rows) problem.add(choice, featuresOf(row.pairs), row.answer, weightOf(row));
  return problem;
}

export function scoresOf(classifier, choice, pairs) {
  const scores = new Float64Array(choice.classCount);
  classifier.score(choice, featuresOf(pairs), scores);
  return [...scores];
}

export function expectLikeScores(classifier, exact, choice, rows) {
  for (const { pairs } of rows.slice(0, 50)) {
    const expected = scoresOf(exact, choice, pairs);
    for (const [index, score] of scoresOf(classifier, choice, pairs).entries())
      expect(score).toBeCloseTo(expected[index], 1);
  }
}
