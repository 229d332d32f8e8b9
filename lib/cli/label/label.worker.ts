import { workerData } from "node:worker_threads";
import { type Job, startJob } from "./job.js";
import { type ModelFiles, storeOf } from "./model-files.js";

// Tinypool puts its own data first.
const { files, job }: { files: ModelFiles; job: Job } = workerData[1];

export default (await startJob(storeOf(files), job)).run;
