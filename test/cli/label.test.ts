import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { load } from "../../lib/index.js";
import { docxOf, docxParagraph, pdfOf } from "../formats/documents.js";
import { folderWith, jsonLines, rolemark, start } from "./run.js";

const SALE = "The baker sold a cake to the mayor.";
/** Long enough to start the threads, though quick to label. */
const MANY = Array.from(
  { length: 60 },
  (_, id) => `${JSON.stringify({ id, text: `Crew ${id} left.${" ".repeat(20_000)}${SALE}` })}\n`,
).join("");

describe("rolemark label", () => {
  it("writes a record when its output is no terminal", async () => {
    const { stdout, stderr, status } = await rolemark(["label", "--text", SALE]);
    expect([status, stderr]).toEqual([0, ""]);
    const sold = jsonLines(stdout)[0].sentences[0].predicates.find(({ text }) => text === "sold");
    expect(sold).toMatchObject({ frame: { name: "Commerce_sell" }, roleset: { name: "sell.01" }, sense: {} });
  });

  it("gives the same sentences for each kind of file in a folder, and says what it passed over", async () => {
    const cwd = folderWith({
      "in/a.txt": SALE,
      "in/b.MD": `**${SALE}**`,
      "in/c.html.gz": gzipSync(`<p>${SALE}`),
      "in/d.pdf": pdfOf([["The baker sold a", "cake to the mayor."]]),
      "in/e.docx": await docxOf(docxParagraph(SALE)),
      "in/more/f.csv": `n;Text\n1;${SALE}`,
      "in/picture.png": "?",
      "in/.hidden.txt": "No.",
    });
    symlinkSync("..", join(cwd, "in/more/loop"));
    const { stdout, stderr, status } = await rolemark(["label", "in", "-"], { cwd, input: SALE });
    const records = jsonLines(stdout);
    expect(records.map(({ source }) => source?.file.slice(3))).toEqual([
      "a.txt",
      "b.MD",
      "c.html.gz",
      "d.pdf",
      "e.docx",
      "more/f.csv",
      undefined,
    ]);
    for (const { sentences } of records) expect(sentences).toEqual(records[0].sentences);
    expect([status, stderr]).toEqual([0, expect.stringContaining("picture.png")]);
  });

  it("goes on past a bad file or line, lists each, and fails", async () => {
    const badTree = { id: "t", text: "Go", sentences: [{ start: 0, end: 2, tree: "(S" }] };
    const cwd = folderWith({
      "a.jsonl": `{"text":"Go."}\n{\n${JSON.stringify(badTree)}\n`,
      "b.pdf": "no",
      "c.txt": "Stay.",
    });
    const { stdout, stderr, status } = await rolemark(["label", "a.jsonl", "b.pdf", "gone.txt", "c.txt"], { cwd });
    const results = jsonLines(stdout);
    expect(results.map(({ text, error }) => text ?? error.code)).toEqual([
      "Go.",
      "invalid-json",
      "invalid-tree",
      "corrupt-file",
      "unreadable-file",
      "Stay.",
    ]);
    expect(Object.keys(results[0]).sort()).toEqual(["model", "sentences", "text", "version"]);
    expect(results[2]).toMatchObject({ id: "t", source: { file: "a.jsonl", line: 3 } });
    expect(stderr).toMatch(/a\.jsonl, line 2: .*b\.pdf: .*gone\.txt: .*4 errors in 3 of 4 files/s);
    expect(status).toBe(1);
  });

  it.each([
    [["--layers", "frames"], "Choose from frame, roleset, sense"],
    [["--frames", "Commerce"], "Commerce_buy"],
    [["--min-confidence", "80"], "from 0 to 1"],
    [["--model", "no-such-folder"], "no model at"],
  ])("refuses %j in one line that says what to do", async (flags, message) => {
    const { stdout, stderr, status } = await rolemark(["label", "--text", SALE, ...flags]);
    expect([status, stdout, stderr]).toEqual([1, "", expect.stringContaining(message)]);
    expect(stderr).not.toContain("    at ");
  });

  it("filters, and writes no tree that was needed only for that", async () => {
    const { stdout } = await rolemark([
      "label",
      "--text",
      "The baker has sold a cake.",
      "--verbs-only",
      "--no-auxiliaries",
    ]);
    expect(jsonLines(stdout)[0].sentences).toEqual([
      { start: 0, end: 26, predicates: [expect.objectContaining({ text: "sold" })] },
    ]);
  });

  it.each(["jsonl", "brat"])("writes the same %s on one thread as on three", async (format) => {
    const run = (threads: string) =>
      rolemark(["label", "--input", "jsonl", "--format", format, "--threads", threads], { input: MANY });
    const [one, three] = await Promise.all([run("1"), run("3")]);
    expect(one.stdout.match(/Commerce_sell/g)?.length).toBeGreaterThanOrEqual(60);
    expect(three).toEqual(one);
  });

  it("gives from its threads what the library gives", async () => {
    const labeler = await load();
    const { stdout } = await rolemark(["label", "--input", "jsonl"], { input: MANY });
    expect(jsonLines(stdout)).toEqual(jsonLines(MANY).map((record) => labeler.label(record)));
  });

  it("answers a line before it is sent the next", async () => {
    const child = start(["label", "--input", "lines"]);
    const answers = createInterface(child.stdout)[Symbol.asyncIterator]();
    for (const line of ["Go.", "Stay."]) {
      child.stdin.write(`${line}\n`);
      expect(JSON.parse((await answers.next()).value).text).toBe(line);
    }
  });

  it("ends quietly when its reader goes away, even if more input may come", async () => {
    const child = start(["label", "--input", "jsonl"]);
    child.stdin.write(MANY);
    child.stdout.once("data", () => child.stdout.destroy());
    expect(await Promise.all([text(child.stderr), once(child, "exit")])).toEqual(["", [0, null]]);
  });
});

describe("rolemark label --out", () => {
  const visible = (folder: string) =>
    readdirSync(folder, { recursive: true })
      .filter((name) => name !== ".rolemark-done")
      .sort();

  it("writes a result for each file, and redoes only what failed, changed, is missing or was asked for differently", async () => {
    const cwd = folderWith({ "in/a.txt": SALE, "in/a.md": "Go.", "in/sub/a.txt": "Stay.", "in/bad.pdf": "no" });
    const run = async (...flags: string[]) =>
      (await rolemark(["label", "in", "--out", "in/out", ...flags], { cwd })).stderr;
    expect(await run()).toContain("wrote 4 results");
    expect(visible(join(cwd, "in/out"))).toEqual([
      "a.md.jsonl",
      "a.txt.jsonl",
      "bad.pdf.jsonl",
      "sub",
      "sub/a.txt.jsonl",
    ]);
    expect(await run()).toMatch(/bad\.pdf.*wrote 1 result to in\/out; 3 already done/s);

    writeFileSync(join(cwd, "in/a.md"), "Go home.");
    rmSync(join(cwd, "in/out/a.txt.jsonl"));
    expect(await run()).toContain("wrote 3 results");
    expect(JSON.parse(readFileSync(join(cwd, "in/out/a.md.jsonl"), "utf8")).text).toBe("Go home.");
    expect(await run("--layers", "sense")).toContain("wrote 4 results");
  });

  it("writes brat's text beside its annotations, and never over an input", async () => {
    const cwd = folderWith({ "a.md": `# ${SALE}`, "a.md.txt": "Mine." });
    await rolemark(["label", "a.md", "--format", "brat", "--out", "out"], { cwd });
    expect(readFileSync(join(cwd, "out/a.md.txt"), "utf8")).toBe(SALE);
    expect(readFileSync(join(cwd, "out/a.md.ann"), "utf8")).toContain("Commerce_sell 10 14\tsold");
    expect((await rolemark(["label", "a.md", "a.md.txt", "--format", "brat", "--out", "."], { cwd })).status).toBe(1);
    expect(readFileSync(join(cwd, "a.md.txt"), "utf8")).toBe("Mine.");
  });

  it("leaves no half-written result when it is interrupted", async () => {
    const cwd = folderWith({ "out/.rolemark-done": "" });
    const child = start(["label", "--input", "lines", "--out", "out"], cwd);
    child.stdin.write("Go.\n");
    await expect.poll(() => visible(join(cwd, "out")), { timeout: 30_000 }).toEqual([expect.stringMatching(/^\./)]);
    child.kill("SIGINT");
    await once(child, "exit");
    expect(visible(join(cwd, "out"))).toEqual([]);
  });
});
