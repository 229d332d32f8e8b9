// Times the built library in a process of its own: library.ts WARM_UP TIMED LAYERS
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { LayerName } from "../../lib/record/types.js";

export interface LibraryTimes {
  loadSeconds: number;
  /** For the timed file, warm. */
  seconds: number;
  /** The median for one of its sentences. */
  sentenceSeconds: number;
}

/** Paragraphs in a call, as for spaCy. */
const BATCH = 32;

function secondsOf(work: () => void): number {
  const started = performance.now();
  work();
  return (performance.now() - started) / 1000;
}

const [warmUp, timed] = process.argv.slice(2, 4).map((file) => readFileSync(file, "utf8").split("\n\n"));
const layers = process.argv[4].split(",") as LayerName[];
const started = performance.now();
const { load }: typeof import("../../lib/index.js") = await import(pathToFileURL("dist/index.js").href);
const labeler = await load();
const loadSeconds = (performance.now() - started) / 1000;

const labelAll = (paragraphs: string[]): void => {
  for (let at = 0; at < paragraphs.length; at += BATCH) labeler.labelAll(paragraphs.slice(at, at + BATCH), { layers });
};
labelAll(warmUp);
const seconds = secondsOf(() => labelAll(timed));
const sentenceTimes = timed
  .filter((_, at) => at % 5 === 0)
  .flatMap(
    (text) => labeler.label(text, { layers: [] }).sentences?.map(({ start, end }) => text.slice(start, end)) ?? [],
  )
  .map((sentence) => secondsOf(() => labelAll([sentence])))
  .sort((a, b) => a - b);
const times: LibraryTimes = { loadSeconds, seconds, sentenceSeconds: sentenceTimes[sentenceTimes.length >> 1] };
console.log(JSON.stringify(times));
