import { join } from "node:path";
import { FrameNet } from "../../corpus/framenet/framenet.js";
import { readConll } from "../../corpus/propbank/conll.js";
import { readPropBankExamples } from "../../corpus/propbank/examples.js";
import { readSemCor } from "../../corpus/semcor.js";
import { readVerbExamples } from "../../corpus/wordnet-verbs.js";
import { fingerprint } from "../../corpus/words.js";
import { readWsdEval } from "../../corpus/wsd-eval.js";
import type { TextRecord } from "../../record/types.js";
import { frameNetClauses } from "../regions/framenet-clauses.js";
import { splitExemplars } from "../senseval3/cases.js";

const SEMCOR_HELD_OUT_EVERY = 16;

const frameNet = (corpora: string): FrameNet => new FrameNet(join(corpora, "framenet_v17"));
const ewt = (corpora: string, split: string): TextRecord[] =>
  readConll(join(corpora, "ewt-propbank", `${split}.conll`), { complete: true });

/** SemCor's own tokens keep hyphenated words whole, and only its verbs' spans are needed. */
function semCor(corpora: string, heldOut: boolean): TextRecord[] {
  const records = readSemCor(join(corpora, "semcor"));
  const documents = [...new Set(records.map(({ source }) => source?.file))].sort();
  const held = new Set(documents.filter((_, index) => index % SEMCOR_HELD_OUT_EVERY === 0));
  return records
    .filter(({ source }) => held.has(source?.file) === heldOut)
    .map((record) => ({ ...record, sentences: record.sentences?.map(({ tokens, ...sentence }) => sentence) }));
}

/** The frame files quote news and web text, so some of their examples are dev or test sentences. */
function unseenPropBankExamples(corpora: string): TextRecord[] {
  const fullText = frameNet(corpora);
  const evaluated = [
    ...ewt(corpora, "dev"),
    ...ewt(corpora, "test"),
    ...fullText.fullText("dev"),
    ...fullText.fullText("test"),
    ...readWsdEval(join(corpora, "wsd-eval", "ALL", "ALL.data.xml")),
  ];
  const prints = new Set(evaluated.map(({ text }) => fingerprint(text)));
  return readPropBankExamples(join(corpora, "propbank-frames")).filter(({ text }) => !prints.has(fingerprint(text)));
}

/** The annotated corpora that the bundled model is trained and tuned on. */
export const CORPORA = {
  ewt: (corpora) => ewt(corpora, "train"),
  ewtDev: (corpora) => ewt(corpora, "dev"),
  masc: (corpora) => readConll(join(corpora, "masc-propbank", "train.conll")),
  propbankExamples: unseenPropBankExamples,
  fullText: (corpora) => frameNet(corpora).fullText("train"),
  fullTextDev: (corpora) => frameNet(corpora).fullText("dev"),
  exemplars: (corpora) => [...frameNet(corpora).exemplars()],
  semcor: (corpora) => semCor(corpora, false),
  semcorDev: (corpora) => semCor(corpora, true),
  wordnetExamples: (corpora) => readVerbExamples(join(corpora, "wordnet")),
} satisfies Record<string, (corpora: string) => TextRecord[] | Promise<TextRecord[]>>;

export type CorpusName = keyof typeof CORPORA;

/** Those whose sentences may be in the treebanks too. */
export const TREEBANKED_CORPORA: CorpusName[] = ["ewt", "masc", "fullText"];
/** Those whose roles show the parser where phrases are. */
export const SILVER_CORPORA: CorpusName[] = ["propbankExamples", "exemplars"];

/** The papers' experiments are scored on some exemplars with the parser's trees, so the parser must not learn those. */
export function withoutExperimentsTests(corpora: string, records: TextRecord[]): TextRecord[] {
  const tested = [...splitExemplars(records, "test").test, ...frameNetClauses(frameNet(corpora))];
  const prints = new Set(tested.map(({ text }) => fingerprint(text)));
  return records.filter(({ text }) => !prints.has(fingerprint(text)));
}
