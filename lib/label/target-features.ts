import type { FeatureList } from "../svm/features.js";
import { type Atom, TableTemplates } from "../svm/templates.js";
import { contentHead } from "../syntax/heads.js";
import type { ParsedSentence } from "../syntax/sentence.js";
import { combine, hashText } from "../text/hash.js";
import { CLAUSE_TEMPLATES, type ClauseContext } from "./clause-features.js";
import { regionsOf, supersenseAt } from "./semantics.js";
import { MAX_SIBLINGS, ruleAround, type Target } from "./target.js";

interface TargetAtom extends Atom<Target> {
  /** The value in words, for explanations. */
  shown?(target: Target): string;
}

const PLACES: Record<string, [meaning: string, token: (target: Target) => number]> = {
  self: ["the predicate", ({ head }) => head],
  left: ["the word before", ({ start }) => start - 1],
  left2: ["the second word before", ({ start }) => start - 2],
  right: ["the next word", ({ end }) => end],
  right2: ["the second word after", ({ end }) => end + 1],
  governor: ["the governing word", ({ governor }) => governor],
  owner: ["the governing content word", ({ contentGovernor }) => contentGovernor],
  marker: ["the head of the complement", ({ complement }) => complement?.head ?? -1],
  complement: ["the complement's content word", ({ complement }) => (complement ? contentHead(complement) : -1)],
};

const lemmaCode = ({ lemmaCodes }: ParsedSentence, token: number): number =>
  token >= 0 && token < lemmaCodes.length ? lemmaCodes[token] : 0;

const ASPECTS: Record<string, [meaning: string, value: (sentence: ParsedSentence, token: number) => number]> = {
  word: ["", (sentence, token) => sentence.wordAt(token).id],
  lemma: ["the lemma of ", lemmaCode],
  tag: ["the part of speech of ", (sentence, token) => sentence.tagAt(token)],
  shape: ["the letter case of ", (sentence, token) => sentence.wordAt(token).shape],
  fine: ["the word cluster of ", (sentence, token) => sentence.wordAt(token).fineCluster],
  coarse: ["the broad word cluster of ", (sentence, token) => sentence.wordAt(token).coarseCluster],
  supersense: ["the WordNet category of ", supersenseAt],
};

function tokenAtoms(): [string, TargetAtom][] {
  return Object.entries(PLACES).flatMap(([place, [placeMeaning, tokenOf]]) =>
    Object.entries(ASPECTS).map(([aspect, [aspectMeaning, aspectOf]]): [string, TargetAtom] => [
      `${place}.${aspect}`,
      {
        meaning: aspectMeaning + placeMeaning,
        of: (target) => aspectOf(target.sentence, tokenOf(target)),
        shown: (target) => {
          const word = target.sentence.words[tokenOf(target)];
          return word ? `"${word.text}"` : "there is none";
        },
      },
    ]),
  );
}

const TARGET_ATOMS: Record<string, TargetAtom> = {
  ...Object.fromEntries(tokenAtoms()),
  unit: {
    meaning: "the lexicon entry",
    of: ({ entry }) => entry.code,
    shown: ({ entry }) => `${entry.lemma}.${entry.pos}`,
  },
  pos: { meaning: "the entry's part of speech", of: ({ entry }) => entry.posCode, shown: ({ entry }) => entry.pos },
  familiarity: {
    meaning: "how often the entry was seen",
    of: ({ entry }) => Math.ceil(Math.log2(1 + Math.min(entry.count, 40))),
  },
  label: { meaning: "the entry's likeliest label", of: ({ entry }) => entry.labels[0].code },
  words: {
    meaning: "the number of words, and whether they are apart",
    of: ({ tokens, start, end }) => 2 * tokens.length + Number(end - start < tokens.length),
  },
  lastTag: {
    meaning: "the part of speech of the predicate's last word",
    of: ({ sentence, tokens }) => sentence.tagAt(tokens[tokens.length - 1]),
  },
  lastPhrase: {
    meaning: "the phrase around the predicate's last word",
    of: ({ sentence, tokens }) => sentence.leaves[tokens[tokens.length - 1]].parent?.code ?? 0,
  },
  passedOver: {
    meaning: "the word that would make it a longer entry",
    of: ({ passedOver }) => (passedOver ? combine(passedOver.code, passedOver.parent?.code ?? 0) : 0),
  },
  parent: {
    meaning: "the phrase around the predicate",
    of: ({ leaf }) => leaf.parent?.code ?? 0,
    shown: ({ leaf }) => leaf.parent?.label ?? "",
  },
  attachment: {
    meaning: "where the predicate's phrase is attached",
    of: ({ phrase }) => combine(phrase.code, phrase.parent?.code ?? 0),
    shown: ({ phrase }) => `${phrase.label} in ${phrase.parent?.label ?? "nothing"}`,
  },
  subcategorization: {
    meaning: "the phrases beside the predicate",
    of: ({ leaf }) => ruleAround(leaf, 3),
    shown: ({ leaf }) => [-1, 0, 1, 2, 3].flatMap((offset) => leaf.sibling(offset)?.label ?? []).join(" "),
  },
  complement: {
    meaning: "the kind of complement",
    of: ({ complement }) => complement?.code ?? 0,
    shown: ({ complement }) => complement?.label ?? "there is none",
  },
  voice: {
    meaning: "the voice",
    of: ({ isPassive }) => Number(isPassive),
    shown: ({ isPassive }) => (isPassive ? "passive" : "active"),
  },
  roleset: { meaning: "the PropBank roleset", of: ({ guide }) => guide?.label.code ?? 0 },
  source: { meaning: "the usual reading in running text", of: ({ source }) => source },
};

type BagTemplate = (features: FeatureList, target: Target, key: number, context: ClauseContext) => void;

const WINDOW = 12;

function overWindow(
  value: number,
  codeOf: (sentence: ParsedSentence, token: number) => number,
  note: string,
): BagTemplate {
  return (features, { sentence, head }, key) => {
    for (let token = Math.max(0, head - WINDOW); token < Math.min(sentence.tags.length, head + WINDOW); token++) {
      if (token === head || !sentence.categories[token].isContent) continue;
      features.add(combine(key, codeOf(sentence, token)), value);
      features.notes?.push(`${note} "${sentence.words[token].text}" is nearby`);
    }
  };
}

/** Templates that give any number of features. */
const BAG_TEMPLATES: Record<string, BagTemplate> = {
  nearbyWords: overWindow(0.5, lemmaCode, "the word"),
  nearbyTopics: overWindow(0.4, (sentence, token) => sentence.words[token].coarseCluster, "a word like"),
  dependents: (features, { sentence, leaf }, key) => {
    for (let node = leaf; node.parent && node.parent.headChild === node; node = node.parent) {
      const { children } = node.parent;
      const end = Math.min(children.length, node.index + MAX_SIBLINGS + 1);
      for (let at = Math.max(0, node.index - MAX_SIBLINGS); at < end; at++) {
        const dependent = children[at];
        if (dependent === node || dependent.category.isPunctuation) continue;
        const place = combine(key, dependent.code + (at < node.index ? -1 : 1));
        const content = contentHead(dependent);
        features.add(combine(place, sentence.words[dependent.head].id), 0.8);
        features.add(combine(key, sentence.words[content].fineCluster), 0.8);
        features.notes?.push(
          `its ${dependent.label} is headed by "${sentence.words[dependent.head].text}"`,
          `a word like "${sentence.words[content].text}" depends on it`,
        );
      }
    }
  },
  neighbourRegions: (features, target, key, { regions }) => {
    if (target.clause.relations.length > 0) return;
    const { sentence, complement, contentGovernor } = target;
    for (let place = 0; place < 2; place++) {
      const token = place === 0 ? contentGovernor : complement ? contentHead(complement) : -1;
      if (token < 0) continue;
      const { synsets, weights } = regions.weightedRegions(sentence.nounAt(token));
      for (let at = 0; at < synsets.length; at++) {
        features.add(combine(key + place, synsets[at]), weights[at]);
        features.notes?.push(
          `"${sentence.words[token].text}" lies in the region ${regions.wordnet.name(synsets[at])} (${regions.wordnet.gloss(synsets[at])})`,
        );
      }
    }
  },
  ...Object.fromEntries(
    Object.entries(CLAUSE_TEMPLATES).map(([name, template]): [string, BagTemplate] => [
      name,
      (features, target, _key, context) => template.add(features, target.clause, context),
    ]),
  ),
};

function inWords(template: string, target: Target): string {
  if (/^(?:bias|source|familiarity|\+)+$/.test(template)) return "the word's usual reading";
  const parts = template.split("+").map((name) => {
    const { meaning, shown } = TARGET_ATOMS[name];
    return shown ? `${meaning} (${shown(target)})` : meaning;
  });
  return parts.join(" with ");
}

/** Describes a predicate's surroundings, to decide whether it is one and which label it has. */
export class TargetFeatures {
  private readonly conjunctions: TableTemplates<Target>;
  private readonly bags: { key: number; add: BagTemplate }[];

  constructor(names: readonly string[]) {
    const isBag = (name: string): boolean => Object.hasOwn(BAG_TEMPLATES, name);
    this.conjunctions = new TableTemplates(
      names.filter((name) => !isBag(name)),
      TARGET_ATOMS,
    );
    this.bags = names.filter(isBag).map((name) => ({ key: hashText(name), add: BAG_TEMPLATES[name] }));
  }

  addTo(features: FeatureList, target: Target): void {
    this.conjunctions.addTo(features, target);
    if (features.notes) for (const name of this.conjunctions.names) features.notes.push(inWords(name, target));
    if (this.bags.length === 0) return;
    const context = { regions: regionsOf(target.sentence) };
    for (let at = 0; at < this.bags.length; at++) this.bags[at].add(features, target, this.bags[at].key, context);
  }
}
