import { describe, expect, it } from "vitest";
import { Choice, LinearClassifier } from "../../lib/svm/choice.js";
import { compress } from "../../lib/svm/compress.js";
import { trainLinear } from "../../lib/svm/linear-solver.js";
import { Problem } from "../../lib/svm/problem.js";
import { WeightTable } from "../../lib/svm/weights.js";
import { expectLikeScores, featuresOf, noisyRows, problemOf, scoresOf } from "./rows.js";

describe("compressed weights", () => {
  it.each([3, 13, 30])("score like the exact ones, with %d classes", (classCount) => {
    const choice = new Choice("test", classCount);
    const rows = noisyRows(600, classCount, classCount);
    const exact = trainLinear(problemOf(rows, choice), { cost: 0.1 });
    const [before, after] = [exact, new WeightTable(compress(exact))].map((weights) => new LinearClassifier(weights));
    expectLikeScores(after, before, choice, rows);
  });

  it("fit their budget by dropping rare features, and keep the frequent ones", () => {
    const choice = new Choice("test", 2);
    const problem = new Problem();
    for (let index = 0; index < 20_000; index++) {
      const pairs = [
        [index % 2, 1],
        [100 + index, (1 + (index % 97)) / 97],
      ];
      problem.add(choice, featuresOf(pairs), index % 10 === 0 ? 1 : index % 2);
    }
    const data = compress(trainLinear(problem, { cost: 0.1 }), 20_000);
    expect(data.slots.byteLength + data.rows.byteLength).toBeLessThan(24_000);
    const [no, yes] = scoresOf(new LinearClassifier(new WeightTable(data)), choice, [[1, 1]]);
    expect(yes - no).toBeGreaterThan(0.5);
  });

  it("give nothing for features that were never seen", () => {
    const choice = new Choice("test", 3);
    const table = new WeightTable(compress(trainLinear(problemOf(noisyRows(100, 3, 1), choice), { cost: 1 })));
    const unseen = Array.from({ length: 500 }, (_, index) => [1000 + index, 1]);
    expect(scoresOf(new LinearClassifier(table), choice, unseen)).toEqual([0, 0, 0]);
  });
});
