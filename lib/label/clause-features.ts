import type { RelationName } from "../record/types.js";
import type { FeatureList } from "../svm/features.js";
import type { Clause, ClauseRelation } from "../syntax/clause.js";
import { combine, hashText } from "../text/hash.js";
import type { RegionFinder } from "../wordnet/regions.js";

export interface ClauseContext {
  /** Its limits decide how many regions a head noun brings. */
  regions: RegionFinder;
  /** For O: the regions that were selected for this verb, by `relationSlot`. */
  selected?: ReadonlyMap<string, ReadonlySet<number>>;
}

export interface ClauseTemplate {
  name: string;
  meaning: string;
  add(features: FeatureList, clause: Clause, context: ClauseContext): void;
}

type RelationFeatures = (features: FeatureList, key: number, relation: ClauseRelation, context: ClauseContext) => void;

const RELATION_WORDS: Record<RelationName, string> = {
  subject: "subject",
  object: "object",
  object2: "second object",
  prepositional: "prepositional phrase",
  clausal: "clausal complement",
};

/** A relation in words. Each preposition makes a relation of its own, since "from" and "into" select different things. */
export function relationSlot({ name, preposition }: Pick<ClauseRelation, "name" | "preposition">): string {
  return preposition ? `"${preposition}" phrase` : RELATION_WORDS[name];
}

/** A template that looks at each relation in turn, under a key for the template and that relation. */
function perRelation(name: string, meaning: string, addOne: RelationFeatures): ClauseTemplate {
  const keys = new Map(Object.keys(RELATION_WORDS).map((relation) => [relation, hashText(`${name} ${relation}`)]));
  return {
    name,
    meaning,
    add(features: FeatureList, clause: Clause, context: ClauseContext): void {
      const { relations } = clause;
      for (let at = 0; at < relations.length; at++)
        addOne(features, keys.get(relations[at].name) as number, relations[at], context);
    },
  };
}

function regionNote(relation: ClauseRelation, region: number, { regions: { wordnet } }: ClauseContext): string {
  const where = `${wordnet.name(region)} (${wordnet.gloss(region)})`;
  return `the ${relationSlot(relation)}'s head "${relation.head}" lies in the region ${where}`;
}

function addRegionsAmong(
  among: ReadonlySet<number> | undefined,
  ...[features, key, relation, context]: Parameters<RelationFeatures>
): void {
  for (const region of context.regions.weightedRegions(relation.noun).synsets) {
    if (!among?.has(region)) continue;
    features.add(combine(key, region));
    features.notes?.push(regionNote(relation, region, context));
  }
}

const addWeightedRegions: RelationFeatures = (features, key, relation, context) => {
  const { synsets, weights } = context.regions.weightedRegions(relation.noun);
  for (let at = 0; at < synsets.length; at++) {
    features.add(combine(key, synsets[at]), weights[at]);
    features.notes?.push(regionNote(relation, synsets[at], context));
  }
};

const PASSIVE_KEY = hashText("passive");

/** The features of Schwartz, Gomez and Millward (2008), under their letters, and our weighted regions. */
export const CLAUSE_TEMPLATES = {
  I: perRelation("I", "Indicator: the grammatical relation is present", (features, key, relation) => {
    features.add(key);
    features.notes?.push(`the clause has ${relation.name === "object" ? "an" : "a"} ${RELATION_WORDS[relation.name]}`);
  }),
  H: perRelation(
    "H",
    "Head noun: the lemma of the relation's head, or that it is a clause",
    (features, key, relation) => {
      features.add(combine(key, hashText(relation.head)));
      features.notes?.push(
        `the ${RELATION_WORDS[relation.name]}${relation.head ? `'s head is "${relation.head}"` : " is a clause"}`,
      );
    },
  ),
  S: perRelation("S", "Synsets: each synset of the head noun", (features, key, relation, { regions: { wordnet } }) => {
    for (const synset of wordnet.nounSenses(relation.noun)) {
      features.add(combine(key, synset));
      features.notes?.push(
        `the ${RELATION_WORDS[relation.name]}'s head "${relation.head}" can mean ${wordnet.name(synset)}`,
      );
    }
  }),
  O: perRelation(
    "O",
    "Ontological regions: each region selected for the verb and relation that any sense of the head noun lies in",
    (features, key, relation, context) => {
      const slot = relationSlot(relation);
      addRegionsAmong(context.selected?.get(slot), features, combine(key, hashText(slot)), relation, context);
    },
  ),
  G: perRelation(
    "G",
    "General regions: each of the static regions that any sense of the head noun lies in",
    (features, key, relation, context) =>
      addRegionsAmong(context.regions.wordnet.generalRegions, features, key, relation, context),
  ),
  W: perRelation(
    "W",
    "Weighted regions: every region of the head noun, weighted by the ranks of its senses there",
    addWeightedRegions,
  ),
  P: perRelation(
    "P",
    "Weighted regions of a preposition's object, apart for each preposition",
    (features, key, relation, context) => {
      if (relation.preposition)
        addWeightedRegions(features, combine(key, hashText(relation.preposition)), relation, context);
    },
  ),
  preposition: perRelation(
    "preposition",
    "The preposition of each prepositional phrase",
    (features, key, { preposition }) => {
      if (preposition === undefined) return;
      features.add(combine(key, hashText(preposition)));
      features.notes?.push(`the clause has a phrase with "${preposition}"`);
    },
  ),
  passive: {
    name: "passive",
    meaning: "The voice is passive",
    add(features: FeatureList, clause: Clause): void {
      if (!clause.passive) return;
      features.add(PASSIVE_KEY);
      features.notes?.push("the clause is passive");
    },
  },
} satisfies Record<string, ClauseTemplate>;

export type ClauseTemplateName = keyof typeof CLAUSE_TEMPLATES;

export function addClauseFeatures(
  features: FeatureList,
  templates: readonly ClauseTemplateName[],
  clause: Clause,
  context: ClauseContext,
): void {
  for (const name of templates) CLAUSE_TEMPLATES[name].add(features, clause, context);
}
