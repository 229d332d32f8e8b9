import { RolemarkError } from "../record/errors.js";
import { mapped } from "../record/lists.js";
import type { Sentence, Span, TextRecord, Token } from "../record/types.js";
import { cutLongSentence, MAX_SENTENCE_TOKENS } from "../text/long-sentences.js";
import { splitSentences } from "../text/sentences.js";
import { tokenize } from "../text/tokenize.js";
import type { WordNet } from "../wordnet/wordnet.js";
import { type BracketedTree, readTree } from "./brackets.js";
import { phrase } from "./heads.js";
import { Parser, type ParserData } from "./parser.js";
import { ParsedSentence } from "./sentence.js";
import { type TagGuess, Tagger, type TaggerData } from "./tagger.js";
import type { TreeNode } from "./tree.js";
import { Vocabulary, type VocabularyData, type Word } from "./vocabulary.js";

export interface SyntaxData {
  vocabulary: VocabularyData;
  tagger: TaggerData;
  parser: ParserData;
}

/** A sentence, with the text that its offsets point into. */
export interface SentenceInText {
  text: string;
  sentence: Sentence;
}

interface Piece {
  start: number;
  words: Word[];
  guesses: TagGuess[][];
}

interface TaggedSentence {
  tokens: Token[];
  words: Word[];
  /** The given tree or, if there is none, the pieces to parse. */
  tree: TreeNode | undefined;
  pieces: Piece[];
}

/** Finds a tree's words in the text. One that is spelled otherwise there, as quotes are, takes the next token. */
function tokensOfTree(text: string, { start, end }: Span, { words }: BracketedTree): Span[] {
  const own = tokenize(text, start, end);
  const tokens: Span[] = [];
  let next = 0;
  let at = start;
  for (const word of words) {
    while (next < own.length && own[next].end <= at) next++;
    if (next === own.length) break;
    const from = Math.max(at, own[next].start);
    at = text.startsWith(word, from) && from + word.length <= end ? from + word.length : own[next].end;
    tokens.push({ start: from, end: at });
  }
  return at < (own.at(-1)?.end ?? 0) ? own : tokens;
}

/** What the models read for each token. Where not every token is set apart, a hyphen that is, is a dash. */
function spellings(text: string, tokens: readonly Span[]): string[] {
  const isApart = (token: number): boolean =>
    token === 0 || token === tokens.length || tokens[token - 1].end < tokens[token].start;
  let isSpacedOut: boolean | undefined;
  return mapped(tokens, ({ start, end }, token) => {
    const spelling = text.slice(start, end);
    if (spelling !== "-" || token === 0 || !isApart(token) || !isApart(token + 1)) return spelling;
    isSpacedOut ??= tokens.every((_, other) => isApart(other));
    return isSpacedOut ? spelling : "--";
  });
}

/** Text to tokens, tags and trees, keeping whatever of these is given. */
export class Analyzer {
  readonly vocabulary: Vocabulary;
  private readonly tagger: Tagger;
  private readonly parser: Parser;

  constructor(data: SyntaxData, wordnet: WordNet) {
    this.vocabulary = new Vocabulary(data.vocabulary, wordnet);
    this.tagger = new Tagger(data.tagger, this.vocabulary.boundary);
    this.parser = new Parser(data.parser, this.vocabulary.boundary);
  }

  /** A parse for each of the record's sentences that has tokens. */
  analyze({ text, sentences }: TextRecord): ParsedSentence[] {
    const all: Sentence[] = sentences === undefined ? splitSentences(text) : (sentences ?? []);
    return this.sentences(all.map((sentence) => ({ text, sentence }))).flatMap((parsed) => parsed ?? []);
  }

  /** Undefined if the sentence has no tokens. */
  sentence(text: string, sentence: Sentence): ParsedSentence | undefined {
    return this.sentences([{ text, sentence }])[0];
  }

  /** All are tagged before any is parsed, so that each step's weights stay in the processor's cache. */
  sentences(sentences: readonly SentenceInText[]): (ParsedSentence | undefined)[] {
    const allTagged = mapped(sentences, ({ text, sentence }) => this.tag(text, sentence));
    return mapped(allTagged, (tagged, index) => {
      if (!tagged) return undefined;
      const root = tagged.tree ?? this.parse(tagged.pieces);
      return new ParsedSentence(sentences[index].text, tagged.tokens, tagged.words, root, this.vocabulary);
    });
  }

  private tag(text: string, sentence: Sentence): TaggedSentence | undefined {
    const tree = sentence.tree ? readTree(sentence.tree) : undefined;
    const tokens: Token[] =
      sentence.tokens ?? (tree ? tokensOfTree(text, sentence, tree) : tokenize(text, sentence.start, sentence.end));
    if (tree && tree.words.length !== tokens.length) {
      const counts = `has ${tree.words.length} words, but its sentence at ${sentence.start} has ${tokens.length} tokens`;
      throw new RolemarkError("invalid-tree", `The tree ${counts}. Give tokens that match it.`);
    }
    if (tokens.length === 0) return undefined;
    const words = this.vocabulary.sentence(spellings(text, tokens));
    return { tokens, words, tree: tree?.root, pieces: tree ? [] : this.pieces(text, tokens, words) };
  }

  /** A given sentence past the length limit stays one sentence, but is parsed in pieces. */
  private pieces(text: string, tokens: Token[], allWords: Word[]): Piece[] {
    let next = 0;
    return mapped(tokens.length > MAX_SENTENCE_TOKENS ? cutLongSentence(text, tokens) : [tokens], (piece) => {
      const start = next;
      next += piece.length;
      const words = allWords.slice(start, next);
      const guesses = this.tagger.guess(words);
      for (let token = 0; token < piece.length; token++) {
        const given = piece[token].pos;
        const tag = given ? this.tagger.tags.indexOf(given) : -1;
        if (tag >= 0) guesses[token] = [{ tag, deficit: 0 }];
      }
      return { start, words, guesses };
    });
  }

  private parse(pieces: Piece[]): TreeNode {
    return phrase(
      "TOP",
      mapped(pieces, ({ words, guesses, start }) => this.parser.parse(words, guesses, start)),
    );
  }
}
