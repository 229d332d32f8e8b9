import { StringList } from "../../model/string-table.js";
import type { TextRecord } from "../../record/types.js";

/** A step of the build, whose result is cached as a pack. */
export interface Stage {
  needs: string[];
  /** Whatever decides the result, beyond the stages that it needs. A change here makes it run again. */
  settings?: unknown;
  run(context: StageContext): object | Promise<object>;
}

export interface StageContext {
  /** The corpora folder. */
  corpora: string;
  /** The result of a stage that this one needs. */
  read<Result>(stage: string): Result;
  report(progress: string): void;
}

/** The records of a stage that parsed a corpus. */
export function* recordsIn({ read }: StageContext, stage: string): Generator<TextRecord> {
  const list = new StringList(read(stage));
  for (let index = 0; index < list.length; index++) yield JSON.parse(list.at(index));
}
