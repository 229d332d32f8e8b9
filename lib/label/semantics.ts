import type { ParsedSentence } from "../syntax/sentence.js";
import { RegionFinder } from "../wordnet/regions.js";
import type { WordNet } from "../wordnet/wordnet.js";

/** Stored models depend on this: lighter regions are no features. */
const LEAST_REGION_WEIGHT = 0.15;

const finders = new WeakMap<WordNet, RegionFinder>();

/** The general regions, a handful a noun, that the labeler's features use. */
export function regionsOf({ vocabulary: { wordnet } }: ParsedSentence): RegionFinder {
  let finder = finders.get(wordnet);
  if (!finder) {
    finder = new RegionFinder(wordnet, { generalOnly: true, leastWeight: LEAST_REGION_WEIGHT });
    finders.set(wordnet, finder);
  }
  return finder;
}

function findRegion(sentence: ParsedSentence, token: number): number {
  const { synsets, weights } = regionsOf(sentence).weightedRegions(sentence.nounAt(token));
  // The lightest region that holds most of the noun's weight; among equals the first found is the narrowest.
  let narrowest = -1;
  for (let at = 0; at < synsets.length && weights[at] > 0.5; at++) {
    if (narrowest < 0 || weights[at] < weights[narrowest]) narrowest = at;
  }
  return narrowest < 0 ? sentence.tagAt(token) : synsets[narrowest];
}

/** The narrowest general region of the token's commonest sense, or its tag if it is no noun. */
export function regionAt(sentence: ParsedSentence, token: number): number {
  if (token < 0 || token >= sentence.tags.length) return 0;
  const notes = sentence.notesOn(token);
  notes.region ??= findRegion(sentence, token);
  return notes.region;
}

/** WordNet's category for that region, such as person, time or location. */
export function supersenseAt(sentence: ParsedSentence, token: number): number {
  const region = regionAt(sentence, token);
  return region === sentence.tagAt(token) ? region : sentence.vocabulary.wordnet.supersense(region);
}
