import { insertInOrder } from "../record/lists.js";
import { unsliced } from "../text/intern.js";
import type { WordNet } from "./wordnet.js";

/** The regions that a noun lies in, heaviest first, each named by the synset at its top. */
export interface NounRegions {
  synsets: number[];
  /** The share of the noun's senses that lie in the region, where the sense of rank r counts 1/r². */
  weights: number[];
}

export interface RegionLimits {
  /** Keep only the general regions. */
  generalOnly?: boolean;
  /** Drop regions that are lighter than this. */
  leastWeight?: number;
}

const CACHED_NOUNS = 8000;

/** Every ancestor of every sense of the noun. */
export function weightedRegions(wordnet: WordNet, noun: string, limits: RegionLimits = {}): NounRegions {
  const found: { region: number; weight: number }[] = [];
  const senses = wordnet.nounSenses(noun);
  let total = 0;
  for (let rank = 1; rank <= senses.length; rank++) {
    const weight = 1 / rank ** 2;
    total += weight;
    for (const region of wordnet.ancestors(senses[rank - 1])) {
      if (limits.generalOnly && !wordnet.generalRegions.has(region)) continue;
      const known = found.find((other) => other.region === region);
      if (known) known.weight += weight;
      else found.push({ region, weight });
    }
  }
  const kept: typeof found = [];
  for (const each of found) {
    if (each.weight >= (limits.leastWeight ?? 0) * total) insertInOrder(kept, each, (a, b) => a.weight > b.weight);
  }
  return { synsets: kept.map(({ region }) => region), weights: kept.map(({ weight }) => Math.fround(weight / total)) };
}

/** `weightedRegions` under fixed limits, remembering a bounded number of nouns. */
export class RegionFinder {
  private readonly cache = new Map<string, NounRegions>();

  constructor(
    readonly wordnet: WordNet,
    private readonly limits: RegionLimits = {},
  ) {}

  weightedRegions(noun: string): NounRegions {
    let regions = this.cache.get(noun);
    if (!regions) {
      if (this.cache.size === CACHED_NOUNS) this.cache.clear();
      regions = weightedRegions(this.wordnet, noun, this.limits);
      this.cache.set(unsliced(noun), regions);
    }
    return regions;
  }
}
