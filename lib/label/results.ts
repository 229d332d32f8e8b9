import type { Label, Role, Span } from "../record/types.js";
import { contentHead } from "../syntax/heads.js";
import { mainNode } from "../syntax/relations.js";
import type { ParsedSentence } from "../syntax/sentence.js";
import type { Argument } from "./decode.js";
import type { Analysis, Layer } from "./layer.js";
import type { LabelType, RoleType } from "./lexicon.js";
import type { Target } from "./target.js";

const rounded = (probability: number): number => Math.round(100 * probability) / 100;

/** The given fields, then those of `found` that they leave out. */
export function filledIn<Value extends object>(given: Value, found: Partial<Value>): Value {
  const filled = { ...given };
  for (const key in found) if (filled[key] === undefined && found[key] !== undefined) filled[key] = found[key];
  return filled;
}

/** One span for each word of a predicate. Tokens that a hyphen joins are one word. */
export function wordSpans({ sentence, tokens }: Target): Span[] {
  if (tokens.length === 1) return [sentence.charactersOf({ start: tokens[0], end: tokens[0] + 1 })];
  const spans: Span[] = [];
  for (const token of tokens) {
    const { start, end } = sentence.tokens[token];
    const last = spans.at(-1);
    const isHyphenated =
      last?.end === start && (sentence.words[token].text === "-" || sentence.words[token - 1].text === "-");
    if (last && isHyphenated) last.end = end;
    else spans.push({ start, end });
  }
  return spans;
}

function foundRole(layer: Layer, sentence: ParsedSentence, { candidate, role, confidence }: Argument): Role {
  const { start, end } = sentence.charactersOf(candidate);
  const token = sentence.tokens[candidate.content];
  const head = { start: token.start, end: token.end };
  const text = sentence.text.slice(start, end);
  const { name, core } = role;
  const description = role.description || undefined;
  return layer.rules.freeRoles
    ? { name, description, start, end, text, head, core, confidence: rounded(confidence) }
    : { name, description, start, end, text, head, confidence: rounded(confidence) };
}

export function foundLabel(layer: Layer, analysis: Analysis, explain: boolean): Label {
  const { label, target } = analysis;
  const { name } = label;
  const description = describe(label);
  const confidence = rounded(analysis.confidence);
  const found: Label = layer.roles
    ? {
        name,
        description,
        confidence,
        roles: analysis.arguments.map((argument) => foundRole(layer, target.sentence, argument)),
      }
    : { name, description, confidence };
  if (explain) found.explanation = layer.chooser.explain(target, label);
  return found;
}

const describe = ({ description }: LabelType): string | undefined => description || undefined;

function completedRole(
  layer: Layer,
  sentence: ParsedSentence,
  given: Role,
  type: RoleType | undefined,
  probability?: number,
): Role {
  const token = sentence.tokens[contentHead(mainNode(sentence, sentence.tokensOf(given)))];
  const head = { start: Math.max(token.start, given.start), end: Math.min(token.end, given.end) };
  return filledIn(given, {
    name: type?.name,
    description: type?.description || undefined,
    text: sentence.text.slice(given.start, given.end),
    head: head.start < head.end ? head : { start: given.start, end: given.end },
    core: layer.rules.freeRoles ? type?.core : undefined,
    confidence: probability === undefined ? undefined : rounded(probability),
  });
}

/** Given roles, with names for those that lack them. */
function completedRoles(layer: Layer, target: Target, label: LabelType, given: Role[]): Role[] {
  const { sentence } = target;
  const unnamed = given.filter(({ name }) => name === undefined);
  const taken = given.flatMap(({ name }) => name ?? []);
  const spans = unnamed.map((role) => sentence.tokensOf(role));
  const named = spans.length > 0 ? (layer.roles?.name(target, label, spans, taken) ?? []) : [];
  let next = 0;
  return given.map((role) => {
    const option = role.name === undefined ? named[next++] : undefined;
    const type = option?.role ?? label.roles.find(({ name }) => name === role.name);
    return completedRole(layer, sentence, role, type, option?.probability);
  });
}

/** A given predicate's label in one layer: what is given is kept, and the rest is predicted. */
export function completedLabel(layer: Layer, target: Target, given: Label | undefined, explain: boolean): Label | null {
  const choice = given?.name === undefined && target.entry.labels.length > 0 ? layer.chooser.choose(target) : undefined;
  const label = given?.name === undefined ? choice?.label : layer.lexicon.label(given.name);
  if (!label) return given ?? null;
  const found: Label = {
    name: label.name,
    description: describe(label),
    confidence: choice && rounded(choice.confidence),
  };
  if (given?.roles === undefined)
    found.roles = layer.roles?.find(target, label).map((argument) => foundRole(layer, target.sentence, argument));
  if (explain && choice) found.explanation = layer.chooser.explain(target, label);
  const completed = filledIn(given ?? {}, found);
  if (given?.roles) completed.roles = completedRoles(layer, target, label, given.roles);
  return completed;
}
