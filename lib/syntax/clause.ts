import type { RelationName } from "../record/types.js";

export interface ClauseRelation {
  name: RelationName;
  /** The lower-case preposition of a `prepositional` relation. */
  preposition?: string;
  /** The head word's index among the sentence's tokens. */
  token: number;
  /** The head word's lemma; empty where the content is a clause. */
  head: string;
  /** The WordNet noun that stands for the head: itself, or `person`, `location`, … for a name or pronoun. */
  noun: string;
}

/** A verb's grammatical relations after Schwartz et al.: a passive's subject is made its object. */
export interface Clause {
  passive: boolean;
  relations: readonly ClauseRelation[];
}
