import { RolemarkError } from "../record/errors.js";
import { convertOffsets } from "../record/offsets.js";
import { checkRecord, labelOptionsSchema, parseOrThrow } from "../record/schema.js";
import {
  LAYERS,
  type LabeledRecord,
  type LabelOptions,
  type LayerName,
  RECORD_VERSION,
  type Sentence,
  type TextRecord,
} from "../record/types.js";
import { Analyzer, type SyntaxData } from "../syntax/analyzer.js";
import type { ParsedSentence } from "../syntax/sentence.js";
import { splitSentences } from "../text/sentences.js";
import { WordNet, type WordNetData } from "../wordnet/wordnet.js";
import { Layer, type LayerData } from "./layer.js";
import { LAYER_RULES } from "./rules.js";
import { completeSentences, type OpenSentence } from "./sentences.js";

/** More would keep each step's weights in the cache for longer, but their trees would outlive the young heap. */
const SENTENCES_PER_BATCH = 128;

/** All that a model's files hold. */
export interface ModelData extends Partial<Record<LayerName, LayerData>> {
  wordnet: WordNetData;
  syntax: SyntaxData;
}

/** Of a model's parts, those that the layers need. All if it lacks one, so that the error can say which it has. */
export function partsFor(layers: readonly LayerName[], parts: string[]): string[] {
  if (!layers.every((name) => parts.includes(name))) return parts;
  const needed = layers.flatMap((name) => [name, LAYER_RULES[name].guide]);
  return parts.filter((part) => !LAYERS.some((name) => name === part && !needed.includes(name)));
}

function openSentences({ text, sentences }: TextRecord): OpenSentence[] {
  const isGiven = sentences !== undefined;
  return (isGiven ? (sentences ?? []) : splitSentences(text)).map((sentence) => ({ text, sentence, isGiven }));
}

/** Labels text with one model. It keeps nothing from one call to the next that can change a result. */
export class Labeler {
  /** The layers that the model has. */
  readonly layers: LayerName[];
  readonly wordnet: WordNet;
  readonly analyzer: Analyzer;
  private readonly engines = new Map<LayerName, Layer>();

  constructor(
    /** The model's id, which every result carries. */
    readonly model: string,
    readonly data: ModelData,
  ) {
    this.wordnet = new WordNet(data.wordnet);
    this.analyzer = new Analyzer(data.syntax, this.wordnet);
    this.layers = LAYERS.filter((name) => data[name]);
    // Now, so that a template from a later release is refused on loading.
    for (const name of this.layers) this.layer(name);
  }

  /**
   * Labels a text, or completes a record: what the record gives is kept, and what it leaves out is predicted.
   * Throws a RolemarkError that names the cause if the record or the options are not valid.
   */
  label(input: string | TextRecord, options: LabelOptions = {}): LabeledRecord {
    return this.labelAll([input], options)[0];
  }

  /** `label` for each input. Short texts go faster together than one at a time. One bad record fails the call. */
  labelAll(inputs: readonly (string | TextRecord)[], options: LabelOptions = {}): LabeledRecord[] {
    parseOrThrow(labelOptionsSchema, options, "invalid-option", "the options");
    if (!Array.isArray(inputs))
      throw new RolemarkError("invalid-record", "Give labelAll an array of texts or records.");
    const checked = inputs.map(
      (input): TextRecord => (typeof input === "string" ? { text: input } : checkRecord(input, options.offsets)),
    );
    const asked = options.layers ?? this.layers;
    const layers = LAYERS.filter((name) => asked.includes(name)).map((name) => this.layer(name));

    const records = checked.map((record) => convertOffsets(record, "utf16", options.offsets));
    const byRecord = records.map(openSentences);
    const open = byRecord.flat();
    const completed: Sentence[] = [];
    for (let first = 0; first < open.length; first += SENTENCES_PER_BATCH) {
      const batch = open.slice(first, first + SENTENCES_PER_BATCH);
      completed.push(...completeSentences(batch, this.analyzer, layers, options.include ?? []));
    }
    let end = 0;
    return records.map((record, index) => {
      const start = end;
      end += byRecord[index].length;
      const labeled: LabeledRecord = { version: RECORD_VERSION, ...record, model: this.model };
      if (record.sentences !== null) labeled.sentences = completed.slice(start, end);
      labeled.version = RECORD_VERSION;
      return convertOffsets(labeled, options.offsets ?? checked[index].offsets ?? "utf16");
    });
  }

  /** The tokens, tags, lemmas and tree of each sentence that has any, for a record with UTF-16 offsets. */
  analyze(record: TextRecord): ParsedSentence[] {
    return this.analyzer.analyze(record);
  }

  /** The names of all frames, rolesets or senses that the model knows. */
  labelNames(layer: LayerName): string[] {
    return this.layer(layer).lexicon.labels.names();
  }

  /** The engine of one layer. */
  layer(name: LayerName): Layer {
    let layer = this.engines.get(name);
    if (layer) return layer;
    const data = this.data[name];
    if (!data)
      throw new RolemarkError("missing-layer", `The model has no ${name} layer. It has: ${this.layers.join(", ")}.`);
    const { guide } = LAYER_RULES[name];
    layer = new Layer(data, guide && this.data[guide] && this.layer(guide));
    this.engines.set(name, layer);
    return layer;
  }
}
