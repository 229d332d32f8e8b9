import { mapped } from "../record/lists.js";
import type { Predicate, Span } from "../record/types.js";
import type { ParsedSentence } from "../syntax/sentence.js";
import { type Analysis, type Layer, ownEntry, predicateTokens } from "./layer.js";
import { completedLabel, filledIn, foundLabel, wordSpans } from "./results.js";
import type { Target } from "./target.js";

const wordsAt = (text: string, spans: Span[]): string =>
  spans.length === 1
    ? text.slice(spans[0].start, spans[0].end)
    : spans.map(({ start, end }) => text.slice(start, end)).join(" ");

/** The predicates of all layers, by sentence. */
export function findPredicates(sentences: ParsedSentence[], layers: Layer[], explain: boolean): Predicate[][] {
  const done = new Map<Layer, Analysis[][]>();
  function analysesOf(layer: Layer): Analysis[][] {
    const analyses = done.get(layer) ?? layer.analyzeAll(sentences, layer.guideLayer && analysesOf(layer.guideLayer));
    done.set(layer, analyses);
    return analyses;
  }
  const found = mapped(layers, analysesOf);
  const blank: Predicate = { spans: [], text: "", lemma: "", pos: "" };
  for (const { name } of layers) blank[name] = null;
  return mapped(sentences, (_, index) =>
    merge(
      layers,
      mapped(found, (analyses) => analyses[index]),
      blank,
      explain,
    ),
  );
}

const lastToken = ({ tokens }: Target): number => tokens[tokens.length - 1];
const hasSameWords = (a: Target, b: Target): boolean =>
  a.tokens.length === b.tokens.length &&
  a.start === b.start &&
  (a.tokens.length === 1 || a.tokens.join() === b.tokens.join());

/** Merges the layers' analyses, which are each in order. Layers that agree on the words share a predicate. */
function merge(layers: Layer[], found: Analysis[][], blank: Predicate, explain: boolean): Predicate[] {
  const predicates: Predicate[] = [];
  const next = mapped(found, () => 0);
  for (;;) {
    let first: Target | undefined;
    for (let layer = 0; layer < layers.length; layer++) {
      if (next[layer] === found[layer].length) continue;
      const { target } = found[layer][next[layer]];
      if (!first || (target.start - first.start || lastToken(target) - lastToken(first)) < 0) first = target;
    }
    if (!first) return predicates;
    const predicate = { ...blank };
    predicate.spans = wordSpans(first);
    predicate.text = wordsAt(first.sentence.text, predicate.spans);
    predicate.lemma = first.entry.lemma;
    predicate.pos = first.entry.pos;
    for (let layer = 0; layer < layers.length; layer++) {
      if (next[layer] < found[layer].length && hasSameWords(found[layer][next[layer]].target, first))
        predicate[layers[layer].name] = foundLabel(layers[layer], found[layer][next[layer]++], explain);
    }
    predicates.push(predicate);
  }
}

/** A given predicate with what it leaves out. `sentence` is undefined where there are no tokens to go by. */
export function completePredicate(
  text: string,
  sentence: ParsedSentence | undefined,
  given: Predicate,
  layers: Layer[],
  explain: boolean,
): Predicate {
  const targets = layers.map((layer) => sentence && layer.resolve(sentence, given));
  const entry = targets.find((target) => target?.entry.labels.length)?.entry;
  const { lemma, pos } = entry ?? (sentence ? ownEntry(sentence, predicateTokens(sentence, given)) : given);
  const completed = filledIn(given, { text: wordsAt(text, given.spans), lemma, pos });
  for (const [index, layer] of layers.entries()) {
    const target = targets[index];
    const label = given[layer.name];
    completed[layer.name] = target && label !== null ? completedLabel(layer, target, label, explain) : (label ?? null);
  }
  return completed;
}
