import packageJson from "../../../package.json" with { type: "json" };
import type { OutputFormat } from "../../formats/names.js";
import { checkOptions, type JobOptions } from "../../formats/options.js";
import { createWriter } from "../../formats/write.js";
import { RolemarkError } from "../../record/errors.js";
import { remoteEngine } from "./engines.js";
import { findInputs, type Input } from "./inputs.js";
import type { Job } from "./job.js";
import { labelAll } from "./label-all.js";
import { localEngine } from "./local-engine.js";
import { passOn, standardOutput } from "./output.js";
import { counted, Report } from "./report.js";
import type { ResultFile } from "./result-folder.js";

export interface LabelFlags extends JobOptions {
  text?: string;
  format?: OutputFormat;
  out?: string;
  model?: string;
  threads?: number;
  url?: string;
}

const note = (message: string): void => console.error(`rolemark: ${message}`);

function wantsColor(): boolean {
  const { FORCE_COLOR } = process.env;
  return FORCE_COLOR === undefined ? process.stdout.isTTY && process.stdout.hasColors() : FORCE_COLOR !== "0";
}

export async function runLabel(paths: string[], flags: LabelFlags): Promise<void> {
  const { out, url, model, threads } = flags;
  const toTerminal = out === undefined && Boolean(process.stdout.isTTY);
  const format = flags.format ?? (toTerminal ? "text" : "jsonl");
  const writerOptions = out === undefined ? { color: wantsColor(), width: process.stdout.columns || undefined } : {};
  const writer = await createWriter(format, writerOptions);
  const options = checkOptions({ ...flags, include: [...new Set([...(flags.include ?? []), ...writer.needs])] });
  const job: Job = { options, format: writer.isSequential ? "jsonl" : format, writerOptions };

  const { inputs, passedOver } = findInputs(paths, flags);
  if (passedOver.length > 0) {
    const example = JSON.stringify(passedOver[0]);
    note(
      `passed over ${counted(passedOver.length, "file")} of no known format, such as ${example}; --input reads all.`,
    );
  }
  if (inputs.length === 0) throw new RolemarkError("no-input", "There is no file to label.");
  const readsStandardInput = inputs.some(({ path, text }) => path === undefined && text === undefined);
  if (readsStandardInput && process.stdin.isTTY) note("type some text, and end it with Ctrl-D.");

  const bytes = inputs.reduce((sum, { stats }) => sum + (stats?.size ?? 0), 0);
  const engine = await (url === undefined
    ? localEngine(job, { model, threads, bytes })
    : remoteEngine(job, url, model));
  let todo = inputs;
  let open = async (_input: Input): Promise<ResultFile> => ({
    write: (bytes) => passOn(bytes, writer, standardOutput),
    finish: () => {},
  });
  if (out !== undefined) {
    const { ResultFolder } = await import("./result-folder.js");
    const folder = new ResultFolder(out, writer, [packageJson.version, engine.model, options]);
    todo = folder.unfinished(inputs);
    open = async (input) => folder.open(input, await createWriter(format));
  }

  const skipped = inputs.length - todo.length;
  const report = new Report(todo, toTerminal ? format : undefined);
  try {
    if (out === undefined) await standardOutput(writer.header);
    await labelAll(todo, { options, engine, report, open });
    if (out === undefined) await standardOutput(writer.footer);
    else
      report.say(`wrote ${counted(todo.length, "result")} to ${out}${skipped > 0 ? `; ${skipped} already done` : ""}.`);
  } finally {
    report.end();
    // After a failure, a read that is still waiting would keep the process alive.
    if (readsStandardInput) process.stdin.destroy();
    await engine.close();
  }
}
