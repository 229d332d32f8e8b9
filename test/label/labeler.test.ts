import { describe, expect, it } from "vitest";
import { MAX_SENTENCE_TOKENS } from "../../lib/text/long-sentences.js";
import { labeler } from "../syntax/parsed.js";

const TEXT = "The farmer sold her tractor to a neighbour.";
const spanOf = (words, text = TEXT) => ({ start: text.indexOf(words), end: text.indexOf(words) + words.length });
const SOLD = { spans: [spanOf("sold")] };
const record = (sentence, text = TEXT) => ({ text, sentences: [{ start: 0, end: text.length, ...sentence }] });
const complete = (predicate, options) =>
  labeler.label(record({ predicates: [predicate] }), options).sentences[0].predicates[0];
const predicates = (text, options) => labeler.label(text, options).sentences.flatMap((sentence) => sentence.predicates);
const roles = (label) => Object.fromEntries(label.roles.map(({ name, text }) => [name, text]));

describe("raw text", () => {
  it("gets a frame, a roleset and a sense, with roles, heads and descriptions", () => {
    const sold = predicates(TEXT).find(({ text }) => text === "sold");
    expect(sold).toMatchObject({
      lemma: "sell",
      pos: "v",
      frame: { name: "Commerce_sell" },
      roleset: { name: "sell.01" },
    });
    expect(sold.sense.name).toMatch(/^sell%2:/);
    expect(roles(sold.frame)).toEqual({ Seller: "The farmer", Goods: "her tractor", Buyer: "to a neighbour" });
    expect(roles(sold.roleset)).toEqual({ ARG0: "The farmer", ARG1: "her tractor", ARG2: "to a neighbour" });
    expect(sold.roleset.roles[2]).toMatchObject({
      head: spanOf("neighbour"),
      description: expect.stringMatching(/buyer/i),
    });
    expect(sold.frame.roles[0].core).toBe(true);
  });

  it("gives a split verb a span for each word", () => {
    const text = "He turned the offer down.";
    const turned = predicates(text).find(({ roleset }) => roleset?.name.startsWith("turn"));
    expect(turned).toMatchObject({
      spans: [spanOf("turned", text), spanOf("down", text)],
      text: "turned down",
      lemma: "turn down",
    });
  });

  it.each(["She gave the plan up.", "They put the fire out.", "We handed the keys in.", "He took his coat off."])(
    "keeps a verb that may or may not be phrasal: %s",
    (text) => {
      const verb = predicates(text, { layers: ["roleset"] }).find(
        ({ spans }) => spans[0].start === text.indexOf(" ") + 1,
      );
      expect(roles(verb.roleset).ARG0).toBe(text.split(" ")[0]);
    },
  );

  it("gives a verb in no lexicon its PropBank arguments, and null in the other layers", () => {
    const verb = predicates("The cook has snarfled the onions.").find(({ text }) => text === "snarfled");
    expect(verb).toMatchObject({ frame: null, sense: null });
    expect(roles(verb.roleset)).toEqual({ ARG0: "The cook", ARG1: "the onions" });
  });

  it("lets a frame's role cover its own target", () => {
    const money = predicates("They need more money.").find(({ text }) => text === "money");
    expect(roles(money.frame).Money).toBe("money");
  });

  it("has only the layers asked for, and tokens and a tree only on request", () => {
    const [plain] = labeler.label(TEXT, { layers: ["sense"] }).sentences;
    expect(Object.keys(plain)).toEqual(["start", "end", "predicates"]);
    expect(Object.keys(plain.predicates[0])).toEqual(["spans", "text", "lemma", "pos", "sense"]);
    const [full] = labeler.label(TEXT, { include: ["tokens", "tree"] }).sentences;
    expect(full.tokens[2]).toEqual({ ...spanOf("sold"), text: "sold", pos: "VBD", lemma: "sell" });
    expect(full.tree).toMatch(/^\(TOP \(S \(NP \(DT The\) \(NN farmer\)\)/);
  });

  it("explains a label by its features and regions, in words", () => {
    const reasons = predicates("The pumps draw water from the river.", { include: ["explanation"] })
      .filter(({ text }) => text === "draw")
      .flatMap(({ frame, roleset, sense }) => [frame, roleset, sense].flatMap((label) => label?.explanation ?? []));
    expect(reasons.some(({ feature }) => /"(water|river)" lies in the region/.test(feature))).toBe(true);
    for (const { feature, weight } of reasons)
      expect([feature.includes("undefined"), Number.isFinite(weight)]).toEqual([false, true]);
  });

  it("is cut where a sentence is too long, and loses no word", () => {
    const text = "the tide turned and ".repeat(200);
    const { sentences } = labeler.label(text, { include: ["tokens"] });
    expect(Math.max(...sentences.map(({ tokens }) => tokens.length))).toBeLessThanOrEqual(MAX_SENTENCE_TOKENS);
    expect(sentences.flatMap(({ tokens }) => tokens)).toHaveLength(800);
  });
});

describe("what a record gives is kept", () => {
  it("fields that the product does not know, at every level, and the input itself", () => {
    const given = {
      id: 7,
      note: "a",
      ...record({
        note: "b",
        predicates: [{ ...SOLD, note: "c", frame: { note: "d", roles: [{ ...spanOf("her tractor"), note: "e" }] } }],
      }),
    };
    const copy = structuredClone(given);
    expect(labeler.label(given)).toMatchObject({ ...given, version: 1, model: labeler.model });
    expect(given).toEqual(copy);
  });

  it("predicates, one for one and in order, repeated or unknown", () => {
    const given = [
      { spans: [spanOf("tractor")] },
      SOLD,
      SOLD,
      { spans: [spanOf("The")], lemma: "no such entry", pos: "idio" },
    ];
    const found = labeler.label(record({ predicates: given })).sentences[0].predicates;
    expect(found.map(({ text }) => text)).toEqual(["tractor", "sold", "sold", "The"]);
    expect(found[1].frame.name).toBe("Commerce_sell");
    expect(found[3]).toMatchObject({ lemma: "no such entry", frame: null, sense: null });
  });

  it("a lemma and part of speech, which name the entry", () => {
    expect(complete({ ...SOLD, lemma: "buy", pos: "v" })).toMatchObject({
      frame: { name: "Commerce_buy" },
      roleset: { name: "buy.01" },
    });
    expect(complete({ ...SOLD, lemma: "lead (to)", pos: "v" }).frame.name).toBe("Causation");
  });

  it("a label that the lexicon does not list for the word, whose roles are found", () => {
    const { frame, roleset } = complete({ ...SOLD, frame: { name: "Giving" }, roleset: { name: "swap.77" } });
    expect(roles(frame)).toMatchObject({ Donor: "The farmer", Theme: "her tractor" });
    expect(roleset.name).toBe("swap.77");
    expect(roles(roleset)).toMatchObject({ ARG0: "The farmer", ARG1: "her tractor" });
    expect(complete({ ...SOLD, frame: { name: "No_such_frame" } }).frame).toEqual({ name: "No_such_frame", roles: [] });
  });

  it("the spans of unnamed roles, even off the token boundaries, which get names", () => {
    const spans = [spanOf("her tractor"), spanOf("he farme")];
    const { frame } = complete({ ...SOLD, frame: { roles: spans } });
    expect(frame.roles).toMatchObject([
      { ...spans[0], name: "Goods" },
      { ...spans[1], name: "Seller", text: "he farme" },
    ]);
  });

  it("null and an empty list, which say that there is none", () => {
    expect(complete({ ...SOLD, frame: null, roleset: { roles: [] } })).toMatchObject({
      frame: null,
      roleset: { name: "sell.01", roles: [] },
    });
    for (const none of [null, []]) {
      expect(labeler.label(record({ predicates: none })).sentences[0].predicates).toEqual(none);
      expect(labeler.label({ text: TEXT, sentences: none }).sentences).toEqual(none);
    }
  });

  it("tokens and their tags", () => {
    const tokens = [{ ...spanOf("The farmer"), pos: "NNP" }, spanOf("sold"), spanOf("her tractor")];
    const [sentence] = labeler.label(record({ tokens }), { include: ["tree"] }).sentences;
    expect(sentence.tokens).toEqual(tokens);
    expect(sentence.tree).toContain("(NNP The_farmer)");
  });

  it("a tree, which decides the reading", () => {
    const text = "She saw her duck";
    const seen = (rest) => {
      const tree = `(TOP (S (NP (PRP She)) (VP (VBD saw) ${rest})))`;
      const [sentence] = labeler.label(record({ tree }, text), { layers: ["roleset"] }).sentences;
      expect(sentence.tree).toBe(tree);
      return sentence.predicates.filter(({ pos }) => pos === "v").map(({ text }) => text);
    };
    expect(seen("(NP (PRP$ her) (NN duck))")).toEqual(["saw"]);
    expect(seen("(S (NP (PRP her)) (VP (VB duck)))")).toEqual(["saw", "duck"]);
    expect(() => labeler.label(record({ tree: "(S (NN rain))" }))).toThrow(
      "The tree has 1 words, but its sentence at 0 has 9 tokens",
    );
  });

  it.each(["bow", "dive", "sneeze", "kneel", "nod", "shrug"])("a tree's verb, even one as rare as %s", (verb) => {
    const tree = `(TOP (S (NP (PRP She)) (VP (VBD saw) (S (NP (PRP her)) (VP (VB ${verb}))))))`;
    const [sentence] = labeler.label(record({ tree }, `She saw her ${verb}`), { layers: ["roleset"] }).sentences;
    expect(sentence.predicates.map(({ text }) => text)).toEqual(["saw", verb]);
  });

  it("an auxiliary's role, which is named though none would be found", () => {
    const text = "She has not left";
    const rolesOf = (roles) => {
      const predicates = [{ spans: [{ start: 4, end: 7 }], roleset: { name: "have.01", roles } }];
      return labeler.label(record({ predicates }, text), { layers: ["roleset"] }).sentences[0].predicates[0].roleset
        .roles;
    };
    expect(rolesOf(undefined)).toEqual([]);
    expect(rolesOf([{ start: 8, end: 11 }])).toMatchObject([{ name: "ARGM-NEG", description: "negation" }]);
  });

  it("a sentence past the length limit, which stays one", () => {
    const text = "the tide turned and ".repeat(200).trim();
    const { sentences } = labeler.label(record({}, text), { layers: ["roleset"] });
    expect(sentences).toHaveLength(1);
    expect(sentences[0].predicates.filter(({ text }) => text === "turned")).toHaveLength(200);
  });

  it("offsets in code points, in and out", () => {
    const text = `🚜 ${TEXT}`;
    const given = {
      text,
      sentences: [{ start: 2, end: TEXT.length + 2, predicates: [{ spans: [{ start: 13, end: 17 }] }] }],
    };
    const result = labeler.label(given, { offsets: "codepoints" });
    expect(result.offsets).toBe("codepoints");
    expect(result.sentences[0].predicates[0]).toMatchObject({
      text: "sold",
      roleset: { roles: [{ start: 2, end: 12 }, {}, {}] },
    });
    expect(labeler.label(result)).toEqual(result);
  });
});

it("refuses options that it does not know, by name", () => {
  expect(() => labeler.label(TEXT, { layers: ["frames"] })).toThrow(/layers/);
});
