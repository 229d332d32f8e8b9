import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { bestClass, Choice, LinearClassifier, View, viewOf } from "../../lib/svm/choice.js";
import { fitWeights } from "../../lib/svm/fit.js";
import { HashedWeights } from "../../lib/svm/hashed-weights.js";
import { LearningHashedWeights } from "../../lib/svm/learning-hashed-weights.js";
import { solveLinear, trainLinear } from "../../lib/svm/linear-solver.js";
import { openClassifier } from "../../lib/svm/stored.js";
import { expectLikeScores, featuresOf, noisyRows, problemOf, scoresOf } from "./rows.js";

const binaryRows = (count, classCount) =>
  noisyRows(count, classCount, classCount).map((row) => ({ ...row, pairs: row.pairs.map(([key]) => [key, 1]) }));
const FIT = { cost: 0.1, passes: 10, table: "hashed" };

describe("hashed weights", () => {
  it("sum any columns of any rows as a plain loop does", () => {
    const table = Int8Array.from({ length: 2048 }, (_, at) => ((at * 7919) % 255) - 127);
    const weights = new HashedWeights({ table, unit: 0.5 });
    const someColumns = fc.uniqueArray(fc.nat(253), { maxLength: 14 });
    const someKeys = fc.array(fc.integer(), { maxLength: 300, size: "max" });
    const property = fc.property(someColumns, someKeys, fc.integer(), (columns, keys, salt) => {
      const sums = new Float64Array(255).fill(Number.NaN);
      weights.sum(featuresOf(keys.map((key) => [key, 1])), new View(viewOf(columns, salt)), sums);
      const plain = (column) => keys.reduce((sum, key) => sum + 0.5 * table[weights.rowStart(key, salt) ^ column], 0);
      expect(columns.map((column) => sums[column])).toEqual(columns.map(plain));
    });
    fc.assert(property, { seed: 1 });
  });

  it.each([2, 7, 30])("score like exact ones where they have room, with %d classes", (classCount) => {
    const choice = new Choice("test", classCount);
    const rows = binaryRows(600, classCount);
    const exact = new LinearClassifier(trainLinear(problemOf(rows, choice), FIT));
    const weights = new LearningHashedWeights(2 ** 22);
    solveLinear(problemOf(rows, choice), FIT, weights);
    const hashed = openClassifier({ kind: "linear", weights: weights.rounded() });
    expectLikeScores(hashed, exact, choice, rows);
  });

  it("still learn where rows overlap, and keep to their budget; a small problem gets keyed ones", () => {
    const choice = new Choice("test", 5);
    const rows = binaryRows(2000, 5);
    const [crowded, roomy] = [512, 2 ** 20].map((maxBytes) =>
      fitWeights(problemOf(rows, choice), { ...FIT, maxBytes }),
    );
    expect(crowded.table.byteLength).toBe(512);
    expect(roomy).toHaveProperty("slots");
    const rightAnswers = (weights) => {
      const classifier = openClassifier({ kind: "linear", weights });
      return rows.filter(({ pairs, answer }) => bestClass(scoresOf(classifier, choice, pairs), 5) === answer).length;
    };
    expect(rightAnswers(crowded)).toBeGreaterThan(0.93 * rightAnswers(roomy));
  });
});
