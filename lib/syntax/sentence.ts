import { mapped } from "../record/lists.js";
import { countWhile } from "../record/search.js";
import type { Span, Token } from "../record/types.js";
import { hashText } from "../text/hash.js";
import { nounFor } from "../wordnet/names.js";
import { type Category, categoryOf } from "./category.js";
import type { Clause } from "./clause.js";
import type { TreeNode } from "./tree.js";
import type { Vocabulary, Word } from "./vocabulary.js";

/** What is worked out for a token when first asked for, and then serves every predicate and layer. */
export interface TokenNotes {
  noun: string | undefined;
  region: number | undefined;
  clause: Clause | undefined;
}

/** A sentence with its words, tags, lemmas and tree: all that the layers share. */
export class ParsedSentence {
  readonly leaves: TreeNode[];
  readonly tags: string[] = [];
  readonly categories: Category[] = [];
  readonly lemmas: string[] = [];
  /** The lemmas' hashes. */
  readonly lemmaCodes: number[] = [];
  private readonly notes: (TokenNotes | undefined)[] = [];
  private spellings: string[] | undefined = undefined;

  /** Tags and lemmas that the tokens give are kept; the rest follow from the tree. */
  constructor(
    /** The whole record's text, which the tokens point into. */
    readonly text: string,
    readonly tokens: readonly Token[],
    readonly words: readonly Word[],
    readonly root: TreeNode,
    readonly vocabulary: Vocabulary,
  ) {
    this.leaves = root.leaves();
    for (let token = 0; token < words.length; token++) {
      const { pos, lemma: given } = tokens[token];
      const category = pos === undefined || pos === null ? this.leaves[token].category : categoryOf(pos);
      const lemma = given?.toLowerCase();
      const known = words[token].lemma(category);
      this.categories.push(category);
      this.tags.push(category.label);
      this.lemmas.push(lemma ?? known.text);
      this.lemmaCodes.push(lemma === undefined ? known.code : hashText(lemma));
      this.notes.push(undefined);
    }
  }

  withTree(root: TreeNode): ParsedSentence {
    return new ParsedSentence(this.text, this.tokens, this.words, root, this.vocabulary);
  }

  /** The token's word, or the boundary beyond either end. */
  wordAt(token: number): Word {
    return token >= 0 && token < this.words.length ? this.words[token] : this.vocabulary.boundary;
  }

  /** The token's tag as a number, or 0 beyond either end. */
  tagAt(token: number): number {
    return token >= 0 && token < this.leaves.length ? this.leaves[token].code : 0;
  }

  /** The WordNet noun that stands for the token, or "". */
  nounAt(token: number): string {
    const notes = this.notesOn(token);
    this.spellings ??= mapped(this.words, ({ text }) => text);
    notes.noun ??= nounFor(this.vocabulary.wordnet, this.spellings, this.tags, this.lemmas, token);
    return notes.noun;
  }

  notesOn(token: number): TokenNotes {
    this.notes[token] ??= { noun: undefined, region: undefined, clause: undefined };
    return this.notes[token];
  }

  /** The characters of a run of tokens. */
  charactersOf({ start, end }: Span): Span {
    return { start: this.tokens[start].start, end: this.tokens[end - 1].end };
  }

  /** The run of tokens that some characters touch or, if they touch none, the nearest token. */
  tokensOf({ start, end }: Span): Span {
    const first = Math.min(
      countWhile(this.tokens, (token) => token.end <= start),
      this.tokens.length - 1,
    );
    return {
      start: first,
      end: Math.max(
        first + 1,
        countWhile(this.tokens, (token) => token.start < end),
      ),
    };
  }
}
