import { chartHtml } from "../../lib/train/report/html.js";
import type { Cell, Report, Section } from "../../lib/train/report/report.js";
import type { Peers } from "./peers.js";
import type { OwnFigures } from "./rolemark.js";

export interface Results {
  version: 1;
  model: string;
  machine: string;
  text: { description: string; tokens: number; timedTokens: number; trainingSentences: number };
  rolemark: OwnFigures;
  peers?: Peers;
}

/** Tokens a second on one core. */
function speedsOf({ text, rolemark: { command, library }, peers }: Results): Record<string, number | undefined> {
  return {
    "Rolemark, whole command": text.tokens / command.whole.seconds,
    "Rolemark, long input": (10 * text.tokens) / command.tenfold.seconds,
    "Rolemark, three layers": text.timedTokens / library.all.seconds,
    "Rolemark, frames": text.timedTokens / library.frame.seconds,
    "Rolemark, PropBank": text.timedTokens / library.roleset.seconds,
    "Rolemark, senses": text.timedTokens / library.sense.seconds,
    "spaCy, tags and parse": peers?.spacy.tokensPerSecond,
    "ClearNLP, PropBank": peers?.clearNlp.tokensPerSecond,
    "BERT, a pass per verb": peers?.bert.tokensPerSecond,
  };
}

function speedRows(results: Results): [string, number][] {
  return Object.entries(speedsOf(results)).flatMap(([name, speed]) => (speed ? [[name, Math.round(speed)]] : []));
}

function goals({ text, rolemark: { command, library, modelMegabytes }, peers }: Results): Section {
  const { sentence, whole, tenfold, tenfoldOnTwoCores } = command;
  const propBank = text.timedTokens / library.roleset.seconds;
  const rows: [measure: string, value: number | undefined, bound: "at least" | "at most", goal: number][] = [
    ["whole command ÷ spaCy", peers && text.tokens / whole.seconds / peers.spacy.tokensPerSecond, "at least", 2],
    [
      "the same on ten times the text",
      peers && (10 * text.tokens) / tenfold.seconds / peers.spacy.tokensPerSecond,
      "at least",
      2,
    ],
    ["PropBank ÷ ClearNLP", peers && propBank / peers.clearNlp.tokensPerSecond, "at least", 2],
    ["PropBank ÷ BERT per verb", peers && propBank / peers.bert.tokensPerSecond, "at least", 100],
    ["two cores ÷ one", tenfold.seconds / tenfoldOnTwoCores.seconds, "at least", 1.8],
    ["start to first result, ms", 1000 * sentence.seconds, "at most", 400],
    ["peak memory on one core, MB", Math.max(whole.peakMegabytes, tenfold.peakMegabytes), "at most", 300],
    ["peak memory on two cores, MB", tenfoldOnTwoCores.peakMegabytes, "at most", 300],
    ["model, MB", modelMegabytes, "at most", 40],
    ["ten times the input: time", tenfold.seconds / whole.seconds, "at most", 11],
    ["ten times the input: memory", tenfold.peakMegabytes / whole.peakMegabytes, "at most", 1.1],
  ];
  const cells = rows.map(([measure, value, bound, goal]): Cell[] => {
    if (value === undefined) return [measure, undefined, `${bound} ${goal}`, "needs --peers"];
    return [
      measure,
      { value },
      `${bound} ${goal}`,
      (bound === "at least" ? value >= goal : value <= goal) ? "yes" : "NO",
    ];
  });
  return { heading: "Goals", table: { columns: ["measure", "measured", "goal", "met"], rows: cells, decimals: 2 } };
}

function timings({ text, rolemark: { command, library } }: Results): Section[] {
  const names: Record<keyof typeof command, string> = {
    sentence: "label one sentence",
    whole: `label ${text.tokens} tokens`,
    tenfold: "label them ten times over",
    tenfoldOnTwoCores: "the same on two cores",
    train: `train on ${text.trainingSentences} sentences`,
    evaluate: "evaluate on them",
  };
  const commands = Object.entries(command).map(([key, { seconds, peakMegabytes }]) => [
    names[key as keyof typeof command],
    { value: seconds },
    Math.round(peakMegabytes),
  ]);
  const calls = Object.entries(library).map(([layers, { loadSeconds, sentenceSeconds }]) => [
    layers,
    Math.round(1000 * loadSeconds),
    { value: 1000 * sentenceSeconds },
  ]);
  return [
    { heading: "The command", table: { columns: ["work", "seconds", "peak MB"], rows: commands, decimals: 2 } },
    {
      heading: "The library",
      table: { columns: ["layers", "load, ms", "median sentence, ms"], rows: calls, decimals: 2 },
    },
  ];
}

function headScores({ heads }: Peers): Section[] {
  if (!heads) return [];
  const rows = Object.entries({ Rolemark: heads.rolemark, ClearNLP: heads.clearNlp }).map(
    ([name, { precision, recall, f1 }]) => [name, ...[precision, recall, f1].map((value) => ({ value }))],
  );
  const paragraphs = [`On the ${heads.predicates} verbs of EWT's test set that both find, from gold tokens.`];
  return [
    { heading: "Arguments' heads", paragraphs, table: { columns: ["system", "precision", "recall", "F1"], rows } },
  ];
}

export function benchReport(results: Results): Report {
  const { model, machine, text, peers } = results;
  const speeds: Section = {
    heading: "Speed on one core",
    paragraphs: [
      "The whole command, also on the text ten times over, includes starting, loading and writing JSON; every other row is timed warm.",
    ],
    table: { columns: ["system", "tokens a second"], rows: speedRows(results) },
  };
  return {
    title: `Benchmark of ${model}`,
    paragraphs: [machine, `Text: ${text.description}, ${text.tokens} tokens.`],
    sections: [goals(results), speeds, ...timings(results), ...(peers ? headScores(peers) : [])],
  };
}

/** The speeds as an SVG file that stands alone. */
export function speedChart(results: Results): string {
  const rows = speedRows(results).map(([name, value]) => ({ name, values: [{ value }] }));
  const max = Math.ceil(Math.max(...rows.map(({ values }) => values[0].value)) / 4000) * 4000;
  const chart = chartHtml({ measure: "tokens a second on one core", max, decimals: 0, series: [results.model], rows });
  const root =
    '<svg xmlns="http://www.w3.org/2000/svg" font-family="sans-serif" font-size="12" style="background:#fff" ';
  return `${chart.replace("<svg ", root).replaceAll("var(--s0)", "#2f6fb5").replaceAll("var(--rule)", "#ddd")}\n`;
}
