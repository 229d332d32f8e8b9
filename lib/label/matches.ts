import { NONE } from "../record/lists.js";
import type { ParsedSentence } from "../syntax/sentence.js";
import { hashText } from "../text/hash.js";
import type { Entry, Lexicon, Pattern } from "./lexicon.js";

/** A place where a lexicon entry's words stand. Whether it is a predicate there is yet to be decided. */
export interface Match {
  entry: Entry;
  tokens: number[];
}

/** The most tokens between a verb and its particle or noun: "gave the whole thing up". */
const MAX_GAP = 6;
const HYPHEN = hashText("-");

/** `word` is a hash, as in a pattern. */
function spells({ words, lemmaCodes }: ParsedSentence, token: number, word: number): boolean {
  return token < words.length && (lemmaCodes[token] === word || words[token].lowerCode === word);
}

/** A later word of a verb may stand apart, if it is the verb's own particle or heads one of its complements. */
function detached(sentence: ParsedSentence, verb: number, from: number, word: number): number {
  const phrase = sentence.leaves[verb].parent;
  const end = phrase ? Math.min(phrase.end, from + 1 + MAX_GAP) : 0;
  for (let token = from + 1; token < end; token++) {
    if (!spells(sentence, token, word)) continue;
    const leaf = sentence.leaves[token];
    if (leaf.parent === phrase || leaf.parent?.parent === phrase || leaf.label === "RP") return token;
  }
  return -1;
}

function tokensOf(sentence: ParsedSentence, first: number, { isVerb, furtherWords }: Pattern): number[] | undefined {
  let tokens: number[] | undefined;
  let next = first + 1;
  for (let at = 0; at < furtherWords.length; at++) {
    const word = furtherWords[at];
    // "Air-conditioning" is "air conditioning".
    const isHyphenated = word !== HYPHEN && spells(sentence, next, HYPHEN) && spells(sentence, next + 1, word);
    if (isHyphenated) next++;
    const token = spells(sentence, next, word) ? next : isVerb ? detached(sentence, first, next, word) : -1;
    if (token < 0) return undefined;
    tokens ??= [first];
    if (isHyphenated) tokens.push(next - 1);
    tokens.push(token);
    next = token + 1;
  }
  return tokens ?? [first];
}

function hasEntry(matches: readonly Match[], entry: Entry): boolean {
  for (let at = 0; at < matches.length; at++) if (matches[at].entry === entry) return true;
  return false;
}

/** The entries whose words start at a token, in any part of speech: the tag is only evidence. */
export function matchesAt(lexicon: Lexicon, sentence: ParsedSentence, token: number): readonly Match[] {
  const { lower, lowerCode, stem, stemCode } = sentence.words[token];
  const lemmaCode = sentence.lemmaCodes[token];
  let matches: Match[] | undefined;
  for (let form = 0; form < 3; form++) {
    const code = form === 0 ? lemmaCode : form === 1 ? lowerCode : stemCode;
    if ((form > 0 && code === lemmaCode) || (form > 1 && code === lowerCode)) continue;
    const patterns = lexicon.patterns.get(form === 0 ? sentence.lemmas[token] : form === 1 ? lower : stem, code);
    for (let at = 0; patterns && at < patterns.length; at++) {
      const tokens = tokensOf(sentence, token, patterns[at]);
      if (!tokens) continue;
      const match = { entry: lexicon.entries.at(patterns[at].entry), tokens };
      if (!matches) matches = [match];
      else if (!hasEntry(matches, match.entry)) matches.push(match);
    }
  }
  return matches ?? NONE;
}
