import type { ReadOptions } from "../../formats/options.js";
import { inBatches } from "./batches.js";
import type { Engine } from "./engines.js";
import { type Input, readInput } from "./inputs.js";
import type { Report } from "./report.js";
import type { ResultFile } from "./result-folder.js";

/** Runs steps one after another. After a step fails, the later ones are not run. */
class Turns {
  last: Promise<unknown> = Promise.resolve();

  constructor(private readonly onFailure: (error: unknown) => void) {}

  take<Value>(step: () => Promise<Value>): Promise<Value> {
    const done = this.last.then(step);
    done.catch(this.onFailure);
    this.last = done;
    return done;
  }
}

export interface Run {
  options: ReadOptions;
  engine: Engine;
  report: Report;
  open(input: Input): Promise<ResultFile>;
}

async function feed(inputs: Input[], { options, engine, report, open }: Run, turns: Turns): Promise<void> {
  const underWay: Promise<void>[] = [];
  for (const input of inputs) {
    const file = turns.take(() => open(input));
    for await (const batch of inBatches(readInput(input, options))) {
      const written = engine.run(batch);
      // Its failure is raised in its turn, after the results before it are out.
      written.catch(() => {});
      const writing = turns.take(async () => {
        const { bytes, errors } = await written;
        await (await file).write(bytes);
        await report.batchDone(input, batch.characters, errors);
      });
      if (underWay.push(writing) >= engine.capacity) await underWay.shift();
    }
    turns.take(async () => {
      (await file).finish(report.inputHasErrors);
      report.inputDone(input);
    });
  }
  await turns.last;
}

/** Labels several batches at a time, across inputs too, and writes them in order. A failure awaits no more input. */
export function labelAll(inputs: Input[], run: Run): Promise<void> {
  return new Promise((resolve, reject) => feed(inputs, run, new Turns(reject)).then(resolve, reject));
}
