import { describe, expect, it } from "vitest";
import { Parser } from "../../../lib/syntax/parser.js";
import { Tagger } from "../../../lib/syntax/tagger.js";
import { annotate } from "../../../lib/train/layer/annotated.js";
import { silverExample } from "../../../lib/train/syntax/silver.js";
import { labeler } from "../../syntax/parsed.js";

const TEXT = "She saw the man with a telescope.";
const { boundary } = labeler.analyzer.vocabulary;
const tagger = new Tagger(labeler.data.syntax.tagger, boundary);
const parser = new Parser({ ...labeler.data.syntax.parser, beam: { width: 12, margin: 300 } }, boundary);
const spanOf = (words) => ({ start: TEXT.indexOf(words), end: TEXT.indexOf(words) + words.length });

/** The phrases of the tree that is made for a predicate's roles, or undefined if none is. */
function phrasesFor(predicate, ...roles) {
  const frame = { name: "Any", roles: roles.map((words) => ({ name: "Role", ...spanOf(words) })) };
  const sentences = [{ start: 0, end: TEXT.length, predicates: [{ spans: [spanOf(predicate)], frame }] }];
  const [sentence] = annotate(labeler.analyzer, [{ text: TEXT, sentences }]);
  const nodes = silverExample(sentence, tagger, parser)?.root.nodes();
  return nodes?.map((node) => sentence.parsed.charactersOf(node)).map(({ start, end }) => TEXT.slice(start, end));
}

describe("a tree from a sentence's roles", () => {
  it("attaches a phrase where the roles say", () => {
    expect(phrasesFor("saw", "the man with a telescope")).toContain("the man with a telescope");
    expect(phrasesFor("saw", "the man", "with a telescope")).toEqual(
      expect.arrayContaining(["the man", "with a telescope"]),
    );
  });

  it("is not made where the roles cannot all be phrases, say nothing, or are a noun's", () => {
    expect(phrasesFor("saw", "the man with", "with a telescope")).toBeUndefined();
    expect(phrasesFor("saw", "She")).toBeUndefined();
    expect(phrasesFor("man", "with a telescope")).toBeUndefined();
  });
});
