import { mapped } from "../record/lists.js";
import type { Extra, Sentence } from "../record/types.js";
import type { Analyzer, SentenceInText } from "../syntax/analyzer.js";
import { writeTree } from "../syntax/brackets.js";
import type { ParsedSentence } from "../syntax/sentence.js";
import type { Layer } from "./layer.js";
import { completePredicate, findPredicates } from "./predicates.js";
import { filledIn } from "./results.js";

export interface OpenSentence extends SentenceInText {
  /** Whether the record gave it. If not, the tokens that came with splitting the text are written only on request. */
  isGiven: boolean;
}

function withSyntax(open: OpenSentence, parsed: ParsedSentence | undefined, include: readonly Extra[]): Sentence {
  const given = open.sentence;
  const sentence: Sentence = open.isGiven ? { ...given } : { start: given.start, end: given.end };
  const spellings = (): string[] => parsed?.tokens.map(({ start, end }) => parsed.text.slice(start, end)) ?? [];
  if (include.includes("tokens") && given.tokens !== null) {
    const texts = spellings();
    sentence.tokens =
      parsed?.tokens.map((token, at) =>
        filledIn(token, { text: texts[at], pos: parsed.tags[at], lemma: parsed.lemmas[at] }),
      ) ?? [];
  }
  if (include.includes("tree") && given.tree === undefined)
    sentence.tree = parsed ? writeTree(parsed.root, spellings()) : null;
  return sentence;
}

/** The sentences with what they leave out. A sentence without tokens has no parse. */
export function completeSentences(
  batch: OpenSentence[],
  analyzer: Analyzer,
  layers: Layer[],
  include: readonly Extra[],
): Sentence[] {
  const explain = include.includes("explanation");
  const parses = analyzer.sentences(batch);
  const open: ParsedSentence[] = [];
  for (const [index, parsed] of parses.entries())
    if (parsed && batch[index].sentence.predicates === undefined) open.push(parsed);
  const found = findPredicates(open, layers, explain);
  let next = 0;
  return mapped(parses, (parsed, index) => {
    const sentence = withSyntax(batch[index], parsed, include);
    const { predicates } = sentence;
    if (predicates === undefined) sentence.predicates = parsed ? found[next++] : [];
    else if (predicates)
      sentence.predicates = predicates.map((each) =>
        completePredicate(batch[index].text, parsed, each, layers, explain),
      );
    return sentence;
  });
}
