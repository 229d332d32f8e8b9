import { type Fit, fitWeights } from "../../svm/fit.js";
import { Problem } from "../../svm/problem.js";
import { TAGGER_TEMPLATES, type TaggerData, TaggerFeatures, tagChoices } from "../../syntax/tagger.js";
import type { Vocabulary } from "../../syntax/vocabulary.js";
import type { TreebankSentence } from "./treebanks.js";
import type { TrainedVocabulary } from "./vocabulary-trainer.js";

export const TAGGER_FIT: Fit = { cost: 0.02, passes: 4, maxBytes: 2_000_000, table: "hashed" };

export function trainTagger(
  sentences: TreebankSentence[],
  vocabulary: Vocabulary,
  { tags, tagSets }: TrainedVocabulary,
): TaggerData {
  const choices = tagChoices(tagSets);
  const features = new TaggerFeatures(TAGGER_TEMPLATES, tags, vocabulary.boundary);
  const problem = new Problem();
  for (const sentence of sentences) {
    const words = vocabulary.sentence(sentence.words);
    features.startSentence(words, sentence.source);
    for (const { label, start } of sentence.root.leaves()) {
      const { tagSet } = words[start];
      const answer = tagSets[tagSet].indexOf(tags.indexOf(label));
      if (answer >= 0 && tagSets[tagSet].length > 1) problem.add(choices[tagSet], features.of(start), answer);
    }
  }
  return { tags, tagSets, templates: TAGGER_TEMPLATES, weights: fitWeights(problem, TAGGER_FIT) };
}
