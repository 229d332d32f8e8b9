import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { Command } from "commander";
import { wholeNumber } from "../lib/cli/arguments.js";
import { bundledModelFolder } from "../lib/model/bundled.js";
import { buildModel } from "../lib/train/bundle/build.js";

const FOLDERS = [
  ...["wordnet", "vectors", "semcor", "framenet_v17", "propbank-frames", "wsd-eval"],
  ...["ewt-trees", "masc-trees", "gum-trees", "ewt-propbank", "masc-propbank"],
];

const command = new Command("npm run build:model --")
  .description(
    "Rebuild the bundled model. Finished stages are cached, so an interrupted build goes on where it stopped.",
  )
  .argument("<corpora>", "the folder of corpora that models/en/README.md describes")
  .option("--out <dir>", "where to write the model", bundledModelFolder())
  .option("--cache <dir>", "where to keep the stages; empty it after changing the corpora or the code", ".cache/model")
  .option("--threads <n>", "stages to run at once", wholeNumber(1), Math.min(4, availableParallelism()))
  .parse();

const [corpora] = command.args;
const missing = FOLDERS.filter((folder) => !existsSync(join(corpora, folder)));
if (missing.length > 0) command.error(`${corpora} lacks these corpora: ${missing.join(", ")}.`);

function report(stage: string, progress: string): void {
  const elapsed = new Date(performance.now()).toISOString().slice(11, 19);
  console.error(`${elapsed} ${stage}: ${progress}`);
}

const { out, cache, threads } = command.opts<{ out: string; cache: string; threads: number }>();
console.log((await buildModel(out, { corpora, cache, threads, report })).id);
