import { endOfWords } from "../../label/candidates.js";
import { ownEntry, predicateTokens } from "../../label/layer.js";
import { entryKey, type LabelType, Lexicon, type LexiconData } from "../../label/lexicon.js";
import { type Match, matchesAt } from "../../label/matches.js";
import { LAYER_RULES } from "../../label/rules.js";
import { Target } from "../../label/target.js";
import type { Inventory, LabelDefinition, LexicalUnit, RoleDefinition } from "../../record/inventory.js";
import type { Label, LayerName, Predicate, Span } from "../../record/types.js";
import type { ParsedSentence } from "../../syntax/sentence.js";
import type { AnnotatedSentence } from "./annotated.js";
import { compileLexicon, tally, type Usage } from "./lexicon-compiler.js";
import { describeCommonRole, GUESSED_ROLES, isCommonRole, kindsOfCommonRole } from "./propbank-roles.js";

/** A common role that is rarer than this, among as many roles, is not learned. */
const LEAST_COMMON_ROLE_SHARE = 3e-4;

/** A roleset that is seen this often, with no more roles than slips would explain, takes none: an auxiliary, say. */
const LEAST_ROLELESS_USES = 200;
const SLIP_SHARE = 0.02;

export interface GoldRole extends Span {
  name: string;
}

/** An annotated predicate in the lexicon's terms, with its roles in tokens. */
export interface GoldPredicate {
  target: Target;
  label: LabelType;
  /** Undefined if they were not annotated. */
  roles: GoldRole[] | undefined;
  weight: number;
}

export interface GoldSentence extends AnnotatedSentence {
  gold: GoldPredicate[];
}

type NamedLabel = Label & { name: string };

function labelled({ predicates }: AnnotatedSentence, layer: LayerName): [Predicate, NamedLabel][] {
  return predicates.flatMap((predicate): [Predicate, NamedLabel][] =>
    predicate[layer]?.name ? [[predicate, predicate[layer] as NamedLabel]] : [],
  );
}

export function goldRoles(parsed: ParsedSentence, { roles }: Label): GoldRole[] | undefined {
  if (roles === undefined || roles?.some(({ name }) => name === undefined)) return undefined;
  return (roles ?? []).map((role) => ({ ...parsed.tokensOf(role), name: role.name as string }));
}

/** Where no lemma is given: the entry at these words that has the label, of the given part of speech if there is one. */
function matchWithLabel(
  lexicon: Lexicon,
  parsed: ParsedSentence,
  tokens: number[],
  label: string,
  pos: string,
): Match | undefined {
  const matches = matchesAt(lexicon, parsed, tokens[0]).filter(({ entry }) =>
    entry.labels.some(({ name }) => name === label),
  );
  const merit = (match: Match): number =>
    2 * Number(match.tokens.join() === tokens.join()) + Number(match.entry.pos === pos);
  return matches.toSorted((a, b) => merit(b) - merit(a))[0];
}

/** Grows an inventory by the labels, roles and words that a corpus uses, and counts them. */
class LexiconBuilder {
  private readonly labels: Map<string, LabelDefinition>;
  private readonly units: LexicalUnit[];
  private readonly unitKeys = new Set<string>();
  /** By roleset: how often its roles were annotated, and how many there were in all. */
  private readonly uses = new Map<string, number>();
  private readonly filled = new Map<string, number>();
  private readonly commonCounts = new Map<string, number>();
  private readonly usage: Usage = {
    labelCounts: new Map(),
    entryCounts: new Map(),
    roleCounts: new Map(),
    roleless: new Set(),
    commonRoles: [],
    guessedRoles: [],
  };
  private readonly known: Lexicon;

  constructor(
    private readonly layer: LayerName,
    inventory: Inventory,
  ) {
    this.labels = new Map(inventory.labels.map((label) => [label.name, { ...label, roles: [...label.roles] }]));
    this.units = [...inventory.units];
    this.known = new Lexicon(compileLexicon(inventory, this.usage, false));
  }

  /** Returns the predicate's words and entry. */
  add(
    { parsed, source, weight }: AnnotatedSentence,
    predicate: Predicate,
    label: NamedLabel,
  ): { tokens: number[]; lemma: string; pos: string } {
    const given = predicateTokens(parsed, predicate);
    const own = ownEntry(parsed, given);
    const givenPos = predicate.pos ?? own.pos;
    const match = predicate.lemma ? undefined : matchWithLabel(this.known, parsed, given, label.name, givenPos);
    const tokens = match && LAYER_RULES[this.layer].extendsGivenWords ? match.tokens : given;
    const { lemma, pos } = match?.entry ?? { lemma: predicate.lemma ?? own.lemma, pos: givenPos };
    const key = entryKey(lemma, pos);

    const entry = this.known.entry(lemma, pos);
    const isListed = entry?.labels.some(({ name }) => name === label.name);
    // Words are learned from running text only: elsewhere an odd spelling is more likely a slip.
    const learnsWords =
      !entry ||
      (source === 0 && !match && !matchesAt(this.known, parsed, tokens[0]).some((other) => other.entry === entry));
    const words = learnsWords ? tokens.map((token) => parsed.lemmas[token]) : [];
    const unitKey = [key, label.name, ...words].join("\n");
    if ((learnsWords || !isListed) && !this.unitKeys.has(unitKey))
      this.units.push({ lemma, pos, words, label: label.name });
    this.unitKeys.add(unitKey);

    const counts = this.usage.labelCounts.get(key) ?? new Map<string, number>();
    this.usage.labelCounts.set(key, counts);
    tally(counts, label.name, source === 0 ? weight : 0.001 * weight);
    if (source === 0) tally(this.usage.entryCounts, key);
    this.addRoles(label);
    return { tokens, lemma, pos };
  }

  compile(sharesByLabel: boolean): LexiconData {
    const total = [...this.usage.roleCounts.values()].reduce((sum, count) => sum + count, 0);
    const common = [...this.commonCounts].filter(([, count]) => count >= LEAST_COMMON_ROLE_SHARE * total);
    const commonRoles = common.map(([name]): RoleDefinition => {
      return {
        name,
        description: describeCommonRole(name),
        core: /ARG\d/.test(name),
        kinds: kindsOfCommonRole(name),
      };
    });
    const guessed = LAYER_RULES[this.layer].guessesLabels ? Object.entries(GUESSED_ROLES) : [];
    const guessedRoles = guessed.map(([name, description], index) => ({
      name,
      description,
      core: true,
      kinds: [["PAG"], ["PPT"], []][index],
    }));
    const roleless = [...this.uses].filter(
      ([name, uses]) => uses >= LEAST_ROLELESS_USES && (this.filled.get(name) ?? 0) < SLIP_SHARE * uses,
    );
    return compileLexicon(
      { labels: [...this.labels.values()], units: this.units },
      { ...this.usage, commonRoles, guessedRoles, roleless: new Set(roleless.map(([name]) => name)) },
      sharesByLabel,
    );
  }

  private addRoles({ name, description = "", roles }: NamedLabel): void {
    const definition = this.labels.get(name) ?? { name, description, roles: [], kinds: [] };
    this.labels.set(name, definition);
    if (this.layer === "roleset" && roles !== undefined) tally(this.uses, name);
    tally(this.filled, name, roles?.length ?? 0);
    for (const role of roles ?? []) {
      if (role.name === undefined) continue;
      tally(this.usage.roleCounts, `${name} ${role.name}`);
      if (this.layer === "roleset" && isCommonRole(role.name)) tally(this.commonCounts, role.name);
      else if (!definition.roles.some((known) => known.name === role.name)) {
        definition.roles.push({
          name: role.name,
          description: role.description ?? "",
          core: role.core ?? true,
          kinds: [],
        });
      }
    }
  }
}

/** The lexicon of an inventory and a corpus together, and the corpus in its terms. */
export function readGold(
  layer: LayerName,
  inventory: Inventory,
  corpus: AnnotatedSentence[],
  sharesByLabel: boolean,
): { data: LexiconData; lexicon: Lexicon; sentences: GoldSentence[] } {
  const builder = new LexiconBuilder(layer, inventory);
  const found = corpus.map((sentence) =>
    labelled(sentence, layer).map(([predicate, label]) => ({ label, ...builder.add(sentence, predicate, label) })),
  );
  const data = builder.compile(sharesByLabel);
  const lexicon = new Lexicon(data);
  const sentences = corpus.map((sentence, index) => {
    const gold = found[index].flatMap(({ label, tokens, lemma, pos }): GoldPredicate[] => {
      const entry = lexicon.entry(lemma, pos);
      if (!entry) return [];
      const target = new Target(sentence.parsed, tokens, entry);
      target.source = sentence.source;
      const roles = goldRoles(sentence.parsed, label);
      for (const role of LAYER_RULES[layer].freeRoles ? (roles ?? []) : [])
        role.end = endOfWords(sentence.parsed, role);
      return [{ target, label: lexicon.label(label.name), roles, weight: sentence.weight }];
    });
    return { ...sentence, gold };
  });
  return { data, lexicon, sentences };
}
