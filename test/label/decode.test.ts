import { describe, expect, it } from "vitest";
import { decode, ROLE_CALIBRATION_PRIOR } from "../../lib/label/decode.js";

const role = (name, core = true) => ({ name, core, base: /^[CR]-/.test(name) ? name.slice(2) : undefined });
const ROLES = Object.fromEntries(
  [role("ARG0"), role("ARG1"), role("C-ARG1"), role("R-ARG0"), role("ARGM-TMP", false)].map((each) => [
    each.name,
    each,
  ]),
);

function decoded(freeRoles, ...options) {
  const rules = { freeRoles, threshold: 0.4, calibration: ROLE_CALIBRATION_PRIOR };
  const all = options.map(([name, start, end, probability]) => ({
    role: ROLES[name],
    probability,
    candidate: { start, end, side: 1, promise: 0, node: { label: "NP" } },
  }));
  all.sort((a, b) => b.probability - a.probability);
  return decode(all, rules).map(({ role, candidate }) => `${role.name} ${candidate.start}-${candidate.end}`);
}

describe("decoding", () => {
  it("keeps the likelier of two overlapping arguments, in the text's order", () => {
    expect(decoded(false, ["ARG1", 3, 8, 0.7], ["ARGM-TMP", 6, 8, 0.9], ["ARG0", 0, 2, 0.8])).toEqual([
      "ARG0 0-2",
      "ARGM-TMP 6-8",
    ]);
  });

  it("gives a numbered argument once and a modifier twice", () => {
    const options = [
      ["ARG0", 0, 1, 0.99],
      ["ARG0", 2, 3, 0.98],
      ["ARGM-TMP", 4, 5, 0.99],
      ["ARGM-TMP", 6, 7, 0.98],
    ];
    expect(decoded(false, ...options)).toEqual(["ARG0 0-1", "ARGM-TMP 4-5", "ARGM-TMP 6-7"]);
    expect(decoded(true, ...options)).toHaveLength(4);
  });

  it("drops a reference without its role, and a continuation before its role", () => {
    expect(decoded(false, ["R-ARG0", 0, 1, 0.9], ["C-ARG1", 2, 3, 0.9], ["ARG1", 4, 5, 0.9])).toEqual(["ARG1 4-5"]);
    expect(decoded(false, ["ARG1", 0, 1, 0.9], ["C-ARG1", 2, 3, 0.9])).toEqual(["ARG1 0-1", "C-ARG1 2-3"]);
  });
});
