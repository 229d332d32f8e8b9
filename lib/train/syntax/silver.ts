import { predicateTokens } from "../../label/layer.js";
import type { Span } from "../../record/types.js";
import type { MoveRule } from "../../syntax/beam.js";
import { SHIFT } from "../../syntax/grammar.js";
import { phrase } from "../../syntax/heads.js";
import type { Parser } from "../../syntax/parser.js";
import type { Tagger } from "../../syntax/tagger.js";
import type { TreeNode } from "../../syntax/tree.js";
import type { AnnotatedSentence } from "../layer/annotated.js";
import { goldRoles } from "../layer/gold.js";
import type { ParserExample } from "./parser-trainer.js";

/** Apart from the treebanks' numbers, so that these trees' habits are not taken for theirs. */
const SILVER_SOURCE = 3;
const MAX_TOKENS = 35;

/** The spans of verbs' roles, which are nearly always phrases. Other predicates' roles are often parts of one. */
function phraseSpans({ parsed, predicates }: AnnotatedSentence): Span[] {
  return predicates.flatMap((predicate) => {
    const [verb] = predicateTokens(parsed, predicate);
    const label = predicate.frame ?? predicate.roleset;
    const roles = label && parsed.categories[verb].isVerb ? (goldRoles(parsed, label) ?? []) : [];
    return roles.filter(({ start, end }) => end - start > 1 && (verb < start || verb >= end));
  });
}

/** Forbids each move after which one of the spans can no longer become a phrase. */
function keepingWhole(spans: readonly Span[]): MoveRule {
  return (top, move, isFinished) => {
    const from = move === SHIFT ? top.start : (top.below?.start ?? 0);
    return spans.every(({ start, end }) => {
      if (top.end <= start || top.end > end) return true;
      const isMade = top.end === end && top.start <= start && (top.start < start || isFinished);
      return isMade || (move === SHIFT ? top.end < end : from >= start);
    });
  };
}

const hasAll = (root: TreeNode, spans: readonly Span[]): boolean =>
  spans.every((span) => root.nodes().some(({ start, end }) => start === span.start && end === span.end));

/**
 * A sentence that has roles but no tree, with the best tree in which those roles are phrases, if there is one.
 * Such trees show the parser attachments that it gets wrong, in far more text than the treebanks have.
 */
export function silverExample(sentence: AnnotatedSentence, tagger: Tagger, parser: Parser): ParserExample | undefined {
  const spans = phraseSpans(sentence);
  const words = [...sentence.parsed.words];
  if (spans.length === 0 || words.length > MAX_TOKENS) return undefined;
  const guesses = tagger.guess(words);
  const root = phrase("TOP", [parser.parse(words, guesses, 0, keepingWhole(spans))]);
  return hasAll(root, spans) ? { root, words, guesses, source: SILVER_SOURCE } : undefined;
}
