import { readdirSync, readFileSync } from "node:fs";
import type { Context } from "aws-lambda";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { FUNCTION_NAMES, type FunctionName } from "../../lib/cloud/layout.js";
import { Registry } from "../../lib/cloud/registry.js";
import { load } from "../../lib/index.js";
import { getJson } from "../../lib/store/json.js";
import { readResult, writeJob } from "../../lib/train/crossval/job.js";
import { crossval, readCorpus } from "../../lib/train/index.js";
import { temporaryStore } from "../store/temporary.js";
import { MemoryCloud } from "../uploads/memory-cloud.js";

const [jobs, models, cloud] = [temporaryStore(), temporaryStore(), new MemoryCloud()];
const retrySoon = vi.fn();
vi.doMock("../../lib/uploads/s3-buckets.js", () => ({ S3Buckets: new Proxy(class {}, { construct: () => cloud }) }));
vi.doMock("../../functions/runtime/queue.js", () => ({ enqueue: vi.fn(), retrySoon }));
vi.stubEnv("JOBS_STORE", jobs.location);
vi.stubEnv("MODELS_STORE", models.location);
for (const bucket of ["UPLOADS_BUCKET", "RESULTS_BUCKET", "WORK_BUCKET"]) vi.stubEnv(bucket, "unused");

const labeler = await load();
const context = { awsRequestId: "request-1", functionName: "test" } as Context;
const sample = (name: FunctionName) => JSON.parse(readFileSync(`events/${name}.json`, "utf8"));
const invoke = async (name: FunctionName, event = sample(name)) =>
  (await import(`../../functions/${name}.ts`)).handler(event, context);

let log = "";
beforeEach(() => {
  log = "";
  const spies = [process.stdout, process.stderr].map((stream) =>
    vi.spyOn(stream, "write").mockImplementation((line) => {
      log += line;
      return true;
    }),
  );
  return () => {
    for (const spy of spies) spy.mockRestore();
  };
});

test("every function has a handler and a sample event", () => {
  const names = (folder: string) => readdirSync(folder).flatMap((file) => /^(.*)\.\w+$/.exec(file)?.[1] ?? []);
  for (const folder of ["functions", "events"]) expect(new Set(names(folder))).toEqual(new Set(FUNCTION_NAMES));
});

describe("label", () => {
  test("answers its sample as the library would, and logs none of the text", async () => {
    const { statusCode, body } = await invoke("label");
    expect(statusCode).toBe(200);
    expect(JSON.parse(body)).toEqual(labeler.label(JSON.parse(sample("label").body)));
    expect(log).toContain('"status":200');
    expect(log).toContain('"Requests":1');
    expect(log).not.toContain("factories");
  });

  test("takes a body in base64", async () => {
    const event = { ...sample("label"), headers: { "Content-Type": "text/plain" }, isBase64Encoded: true };
    const { body } = await invoke("label", { ...event, body: Buffer.from("Café closed.").toString("base64") });
    expect(JSON.parse(body).text).toBe("Café closed.");
  });

  test("answers its own fault with a 500, and logs the stack without the message", async () => {
    const spy = vi.spyOn(Object.getPrototypeOf(labeler), "labelAll").mockImplementation(() => {
      throw new TypeError("secret text\n    at secret");
    });
    const { statusCode, body } = await invoke("label");
    spy.mockRestore();
    expect([statusCode, JSON.parse(body).detail]).toEqual([500, expect.stringContaining("request-1")]);
    expect(log).toMatch(/TypeError.*service\.ts/);
    expect(body + log).not.toContain("secret");
  });
});

test("upload labels its sample's object, and fails only the bad message of a batch", async () => {
  cloud.put("reports/annual report.txt", "The company sold three factories.");
  const [record] = sample("upload").Records;
  const bad = { ...record, messageId: "bad", body: "{}" };
  expect(await invoke("upload", { Records: [bad, record] })).toEqual({
    batchItemFailures: [{ itemIdentifier: "bad" }],
  });
  expect(retrySoon.mock.calls).toEqual([[bad]]);
  expect(cloud.resultOf("reports/annual report.txt")).toMatchObject({ model: labeler.model, errors: 0 });
  expect(log).toContain('"Results":1');
  expect(log).not.toMatch(/annual|factories/);
});

test("the workflow's samples run a cross-validation, which names a missing fold and matches a local run", async () => {
  const { records } = await readCorpus(["examples/shop/train.jsonl"]);
  const options = { folds: 2, features: ["IHO"], kernel: "linear" } as const;
  const job = jobs.within("example");
  await writeJob(job, records, options);

  expect(await invoke("plan")).toEqual({ ...sample("aggregate"), model: labeler.model });
  const [first, second] = (await getJson<object[]>(job, "tasks.json")) ?? [];
  expect(first).toEqual(sample("select-regions").task);
  expect(await invoke("train-fold", await invoke("select-regions"))).toEqual(sample("train-fold"));
  await expect(invoke("aggregate")).rejects.toMatchObject({
    name: "RolemarkError",
    message: expect.stringContaining("IHO/fold-2"),
  });

  await invoke("train-fold", await invoke("select-regions", { ...sample("select-regions"), task: second }));
  expect(await invoke("aggregate")).toEqual(sample("train-model"));
  expect(await readResult(job)).toEqual(await crossval(records, labeler, { ...options, threads: 1 }));

  const { published } = await invoke("train-model");
  expect(await new Registry(models).pointer()).toMatchObject({ model: published, previous: "bundled" });
  expect(JSON.parse((await invoke("label", { ...sample("label"), rawQueryString: "" })).body).model).toBe(published);
});
