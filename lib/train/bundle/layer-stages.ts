import { join } from "node:path";
import { FrameNet } from "../../corpus/framenet/framenet.js";
import { readPropBankInventory } from "../../corpus/propbank/inventory.js";
import { readVerbSenseInventory } from "../../corpus/wordnet-verbs.js";
import { Layer, type LayerData } from "../../label/layer.js";
import { LAYER_RULES } from "../../label/rules.js";
import type { Inventory } from "../../record/inventory.js";
import type { LayerName } from "../../record/types.js";
import { Analyzer } from "../../syntax/analyzer.js";
import { WordNet } from "../../wordnet/wordnet.js";
import { annotate, type Provenance } from "../layer/annotated.js";
import { RECIPES } from "../layer/recipes.js";
import { trainLayer } from "../layer/train-layer.js";
import { CORPORA, type CorpusName } from "./corpora.js";
import { recordsIn, type Stage, type StageContext } from "./stage.js";
import { SYNTAX, syntaxData } from "./syntax-stages.js";

interface LayerSources {
  inventory(corpora: string): Inventory | Promise<Inventory>;
  corpora: Partial<Record<CorpusName, Provenance>>;
  /** Corpora that are learned a second time, with their own checked trees in place of the parser's. */
  withGoldTrees?: Partial<Record<CorpusName, Provenance>>;
  heldOut: CorpusName;
  /** Only where the held-out part is training data of our own choosing, never a dev set. */
  learnsHeldOut?: boolean;
}

const RUNNING_TEXT: Provenance = { source: 0, weight: 1 };
const SECOND_READING: Provenance = { source: 0, weight: 0.7 };

const SOURCES: Record<LayerName, LayerSources> = {
  roleset: {
    inventory: (corpora) => readPropBankInventory(join(corpora, "propbank-frames")),
    corpora: { ewt: RUNNING_TEXT, masc: RUNNING_TEXT, propbankExamples: { source: 1, weight: 0.5 } },
    withGoldTrees: { ewt: SECOND_READING, masc: SECOND_READING },
    heldOut: "ewtDev",
  },
  frame: {
    inventory: (corpora) => new FrameNet(join(corpora, "framenet_v17")).inventory,
    corpora: { fullText: RUNNING_TEXT, exemplars: { source: 1, weight: 0.3 } },
    heldOut: "fullTextDev",
  },
  sense: {
    inventory: (corpora) => readVerbSenseInventory(join(corpora, "wordnet")),
    corpora: { semcor: RUNNING_TEXT, wordnetExamples: { source: 1, weight: 0.3 } },
    heldOut: "semcorDev",
    learnsHeldOut: true,
  },
};

function layerStage(layer: LayerName): Stage {
  const { inventory, corpora, withGoldTrees = {}, heldOut, learnsHeldOut } = SOURCES[layer];
  const { guide } = LAYER_RULES[layer];
  const run = async (context: StageContext): Promise<LayerData> => {
    const analyzer = new Analyzer(syntaxData(context), new WordNet(context.read("wordnet")));
    let corpus = Object.entries(corpora).flatMap(([name, provenance]) =>
      annotate(analyzer, recordsIn(context, name), provenance),
    );
    for (const [name, provenance] of Object.entries(withGoldTrees)) {
      // Predicates must be found in the parser's trees, so these sentences do not teach that.
      const sentences = annotate(analyzer, await CORPORA[name as CorpusName](context.corpora), provenance);
      corpus = corpus.concat(sentences.map((sentence) => ({ ...sentence, complete: [] })));
    }
    return trainLayer({
      layer,
      inventory: await inventory(context.corpora),
      corpus,
      heldOut: annotate(analyzer, recordsIn(context, heldOut)),
      learnsHeldOut,
      guide: guide && new Layer(context.read(guide)),
      onStep: context.report,
    });
  };
  return {
    needs: [...SYNTAX, ...Object.keys(corpora), heldOut, ...(guide ? [guide] : [])],
    settings: [corpora, withGoldTrees, RECIPES[layer]],
    run,
  };
}

export const LAYER_STAGES: Record<LayerName, Stage> = {
  roleset: layerStage("roleset"),
  frame: layerStage("frame"),
  sense: layerStage("sense"),
};
