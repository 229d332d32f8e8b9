import type { Labeler } from "../label/labeler.js";
import type { LabeledRecord, LabelOptions, Source, TextRecord } from "../record/types.js";
import { filterSentence, filtersAnything } from "./filters.js";
import { errorRecord, type Item, isError, type Result } from "./items.js";
import { LIMITS } from "./limits.js";
import type { Filters } from "./options.js";

type RecordLabeler = Pick<Labeler, "labelAll">;
type ItemOptions = LabelOptions & Filters;

const SYNTAX = ["tokens", "tree"] as const;

function labelFiltered(labeler: RecordLabeler, items: TextRecord[], options: ItemOptions): LabeledRecord[] {
  const { layers, include = [], offsets } = options;
  const borrowed = options.auxiliaries === false ? SYNTAX.filter((extra) => !include.includes(extra)) : [];
  const records = items.map(({ readFrom, ...record }): TextRecord => record);
  return labeler.labelAll(records, { layers, include: [...include, ...borrowed], offsets }).map((labeled, at) => {
    if (!labeled.sentences || !filtersAnything(options)) return labeled;
    const sentences = labeled.sentences.map((sentence, index) => {
      const filtered = { ...filterSentence(sentence, options) };
      for (const extra of borrowed) if (records[at].sentences?.[index]?.[extra] === undefined) delete filtered[extra];
      return filtered;
    });
    return { ...labeled, sentences };
  });
}

/** What stands in an item's place in the output: its labelled and filtered record, or an error record. */
export function labelItem(labeler: RecordLabeler, item: Item, options: ItemOptions = {}): Result {
  if (isError(item)) return item;
  try {
    return labelFiltered(labeler, [item], options)[0];
  } catch (error) {
    return errorRecord(error, { id: item.id, source: (item.readFrom as Source | undefined) ?? item.source });
  }
}

function labelGroup(labeler: RecordLabeler, items: Item[], options: ItemOptions): Result[] {
  const records = items.filter((item): item is TextRecord => !isError(item));
  if (records.length > 1) {
    try {
      const labeled = labelFiltered(labeler, records, options).reverse();
      return items.map((item) => (isError(item) ? item : (labeled.pop() as LabeledRecord)));
    } catch {
      // One of them is bad. Labelled apart, each gets its own result or error.
    }
  }
  return items.map((item) => labelItem(labeler, item, options));
}

/** `labelItem` for each item. Short ones are labelled in groups, which is faster. */
export function* labelItems(
  labeler: RecordLabeler,
  items: Iterable<Item>,
  options: ItemOptions = {},
): Generator<Result> {
  let group: Item[] = [];
  let characters = 0;
  for (const item of items) {
    group.push(item);
    characters += isError(item) ? 0 : item.text.length;
    if (characters < LIMITS.partCharacters) continue;
    yield* labelGroup(labeler, group, options);
    group = [];
    characters = 0;
  }
  yield* labelGroup(labeler, group, options);
}
