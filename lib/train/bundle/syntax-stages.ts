import { join } from "node:path";
import { fingerprint } from "../../corpus/words.js";
import { StringList } from "../../model/string-table.js";
import { Analyzer, type SyntaxData } from "../../syntax/analyzer.js";
import { writeTree } from "../../syntax/brackets.js";
import { Parser, type ParserData } from "../../syntax/parser.js";
import { PARSER_TEMPLATES } from "../../syntax/parser-features.js";
import { TAGGER_TEMPLATES, Tagger } from "../../syntax/tagger.js";
import { Vocabulary } from "../../syntax/vocabulary.js";
import { compileWordNet } from "../../wordnet/compile.js";
import { WordNet } from "../../wordnet/wordnet.js";
import { annotate } from "../layer/annotated.js";
import { type ParserExample, type ParserSettings, trainParser } from "../syntax/parser-trainer.js";
import { silverExample } from "../syntax/silver.js";
import { TAGGER_FIT, trainTagger } from "../syntax/tagger-trainer.js";
import { FOLDS, readTreebanks } from "../syntax/treebanks.js";
import { readVectors, type TrainedVocabulary, trainVocabulary } from "../syntax/vocabulary-trainer.js";
import { CORPORA, type CorpusName, SILVER_CORPORA, TREEBANKED_CORPORA, withoutExperimentsTests } from "./corpora.js";
import { recordsIn, type Stage, type StageContext } from "./stage.js";

const PARSER: ParserSettings = {
  runs: 3,
  epochs: 3,
  trainingBeam: { width: 4, margin: 80 },
  beam: { width: 5, margin: 130 },
  handicap: 35,
  dropout: 0.05,
  weightCount: 6_000_000,
};
/** These only parse training sentences, so less training will do. */
const HELD_OUT_PARSER: ParserSettings = { ...PARSER, runs: 1 };
const PARSER_FOLDS = 2;
/** Learns from the treebanks alone, and parses the corpora that the final parser learns from as well. */
const FIRST_PARSER = "parser-treebanks";
const SILVER_BEAM = { width: 12, margin: 300 };

const range = (count: number): number[] => Array.from({ length: count }, (_, index) => index);
const FOLD_TAGGERS = range(FOLDS).map((fold) => `tagger-${fold}`);
const FOLD_PARSERS = range(PARSER_FOLDS).map((fold) => `parser-${fold}`);
const WORDS = ["wordnet", "vocabulary"];
export const SYNTAX = [...WORDS, "tagger", "parser"];

function openVocabulary({ read }: StageContext): Vocabulary {
  return new Vocabulary(read<TrainedVocabulary>("vocabulary").vocabulary, new WordNet(read("wordnet")));
}

export function syntaxData({ read }: Pick<StageContext, "read">, tagger = "tagger", parser = "parser"): SyntaxData {
  return { vocabulary: read<TrainedVocabulary>("vocabulary").vocabulary, tagger: read(tagger), parser: read(parser) };
}

function taggerStage(heldOutFold?: number): Stage {
  return {
    needs: WORDS,
    settings: [TAGGER_TEMPLATES, TAGGER_FIT],
    run: async (context) => {
      const sentences = (await readTreebanks(context.corpora)).filter(({ fold }) => fold !== heldOutFold);
      return trainTagger(sentences, openVocabulary(context), context.read("vocabulary"));
    },
  };
}

/** The fold of each treebank sentence that also has semantic annotation, by its letters. */
async function annotatedFolds({ corpora }: StageContext): Promise<{ folds: [string, number][] }> {
  const records = await Promise.all(TREEBANKED_CORPORA.map((name) => CORPORA[name](corpora)));
  const annotated = new Set(records.flat().map(({ text }) => fingerprint(text)));
  const sentences = (await readTreebanks(corpora)).filter((sentence) => annotated.has(sentence.print));
  return { folds: [...new Map(sentences.map((sentence) => [sentence.print, sentence.fold]))] };
}

const readFolds = ({ read }: StageContext): Map<string, number> =>
  new Map(read<{ folds: [string, number][] }>("folds").folds);

function silverExamples(context: StageContext, corpora: readonly CorpusName[]): ParserExample[] {
  if (corpora.length === 0) return [];
  const syntax = syntaxData(context, "tagger", FIRST_PARSER);
  const analyzer = new Analyzer(syntax, new WordNet(context.read("wordnet")));
  const { boundary } = analyzer.vocabulary;
  const tagger = new Tagger(syntax.tagger, boundary);
  const parser = new Parser({ ...syntax.parser, beam: SILVER_BEAM }, boundary);
  const records = corpora.flatMap((name) => [...recordsIn(context, name)]);
  const sentences = annotate(analyzer, withoutExperimentsTests(context.corpora, records));
  return sentences.flatMap((sentence) => silverExample(sentence, tagger, parser) ?? []);
}

function parserStage(settings: ParserSettings, silverCorpora: readonly CorpusName[], heldOutFold?: number): Stage {
  const run = async (context: StageContext): Promise<ParserData> => {
    const vocabulary = openVocabulary(context);
    const taggers = FOLD_TAGGERS.map((name) => new Tagger(context.read(name), vocabulary.boundary));
    const folds = readFolds(context);
    const examples = (await readTreebanks(context.corpora))
      .filter((sentence) => (folds.get(sentence.print) ?? Number.NaN) % PARSER_FOLDS !== heldOutFold)
      .map(({ root, source, fold, words: spellings }) => {
        const words = vocabulary.sentence(spellings);
        return { root, source, words, guesses: taggers[fold].guess(words, source) };
      });
    // The web treebank's conventions are the ones to follow, so its sentences count twice.
    examples.push(...examples.filter(({ source }) => source === 0));
    const onEpoch = (epoch: number): void => context.report(`pass ${epoch} of ${settings.runs * settings.epochs}`);
    const silver = silverExamples(context, silverCorpora);
    return trainParser(examples, taggers[0].tags, vocabulary.boundary, { ...settings, onEpoch }, silver);
  };
  return { needs: [...WORDS, ...FOLD_TAGGERS, "folds", ...silverCorpora], settings: [settings, PARSER_TEMPLATES], run };
}

/** A corpus as JSON records, each with the tree from a tagger and a parser that have not seen its sentence. */
function parsedCorpusStage(name: CorpusName): Stage {
  const mayBeSeen = TREEBANKED_CORPORA.includes(name);
  const parser = mayBeSeen || SILVER_CORPORA.includes(name) ? FIRST_PARSER : "parser";
  const run = async (context: StageContext): Promise<object> => {
    const wordnet = new WordNet(context.read("wordnet"));
    const analyzer = new Analyzer(syntaxData(context, "tagger", parser), wordnet);
    const folds = mayBeSeen ? readFolds(context) : new Map<string, number>();
    const heldOut = range(mayBeSeen ? FOLDS : 0).map(
      (fold) => new Analyzer(syntaxData(context, FOLD_TAGGERS[fold], FOLD_PARSERS[fold % PARSER_FOLDS]), wordnet),
    );
    const records = (await CORPORA[name](context.corpora)).map((record) => {
      const unseeing = heldOut[folds.get(fingerprint(record.text)) ?? -1] ?? analyzer;
      const sentences = record.sentences?.map(({ tree, ...sentence }) => {
        const tokens = sentence.tokens?.map(({ start, end }) => ({ start, end }));
        const parsed = unseeing.sentence(record.text, { ...sentence, tokens });
        const words = parsed?.tokens.map(({ start, end }) => record.text.slice(start, end)) ?? [];
        return { ...sentence, tokens, tree: parsed && writeTree(parsed.root, words) };
      });
      return JSON.stringify({ ...record, sentences });
    });
    return StringList.compile(records);
  };
  return {
    needs: [...WORDS, "tagger", parser, ...(mayBeSeen ? [...FOLD_TAGGERS, ...FOLD_PARSERS, "folds"] : [])],
    run,
  };
}

export const SYNTAX_STAGES: Record<string, Stage> = {
  wordnet: { needs: [], run: ({ corpora }) => compileWordNet(join(corpora, "wordnet")) },
  folds: { needs: [], run: annotatedFolds },
  vocabulary: {
    needs: ["wordnet"],
    run: async ({ corpora, read }) => {
      const vectors = await readVectors(join(corpora, "vectors", "glove.100d.txt"));
      return trainVocabulary(await readTreebanks(corpora), vectors, new WordNet(read("wordnet")));
    },
  },
  tagger: taggerStage(),
  ...Object.fromEntries(FOLD_TAGGERS.map((name, fold) => [name, taggerStage(fold)])),
  [FIRST_PARSER]: parserStage(HELD_OUT_PARSER, []),
  parser: parserStage(PARSER, SILVER_CORPORA),
  ...Object.fromEntries(FOLD_PARSERS.map((name, fold) => [name, parserStage(HELD_OUT_PARSER, [], fold)])),
  ...Object.fromEntries((Object.keys(CORPORA) as CorpusName[]).map((name) => [name, parsedCorpusStage(name)])),
};
