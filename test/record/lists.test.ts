import fc from "fast-check";
import { expect, it } from "vitest";
import { insertInOrder } from "../../lib/record/lists.js";

it("inserting in order is a stable sort", () => {
  const property = fc.property(fc.array(fc.nat(5)), (ranks) => {
    const items = ranks.map((rank, arrival) => ({ rank, arrival }));
    const list = [];
    for (const item of items) insertInOrder(list, item, (a, b) => a.rank < b.rank);
    expect(list).toEqual(items.toSorted((a, b) => a.rank - b.rank));
  });
  fc.assert(property, { seed: 1 });
});
