// Builds dist/. It is safe to run while the command runs: shared code is named by its content and kept for a while,
// and each file appears whole, after the files that it imports.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { build } from "esbuild";
import packageJson from "../package.json" with { type: "json" };
import { bundleFunctions } from "./bundle-functions.js";
import { BUNDLE_OPTIONS } from "./bundle-options.js";

const OUT = "dist";
const ENTRIES: Record<string, string> = {
  cli: "lib/cli/main.ts",
  index: "lib/index.ts",
  formats: "lib/formats/index.ts",
  train: "lib/train/index.ts",
  cdk: "infra/index.ts",
};
/** Needed at every start, and much quicker to load as one trimmed file. */
const BUNDLED = ["zod", "commander"];
const isPacking = ["pack", "publish"].includes(process.env.npm_command ?? "");
const KEEP_OLD_FILES_MS = isPacking ? 0 : 60 * 60 * 1000;

function entryPoints(): Record<string, string> {
  const entries = { ...ENTRIES };
  for (const file of readdirSync("lib", { recursive: true, encoding: "utf8" })) {
    if (!file.endsWith(".worker.ts")) continue;
    const name = basename(file, ".ts");
    if (entries[name]) throw new Error(`Two worker files are named ${name}.ts; rename one.`);
    entries[name] = join("lib", file);
  }
  return entries;
}

async function buildCode(entries: Record<string, string>): Promise<void> {
  const { dependencies, peerDependencies = {} }: Record<string, unknown> = packageJson;
  const { outputFiles } = await build({
    entryPoints: entries,
    outdir: OUT,
    ...BUNDLE_OPTIONS,
    external: Object.keys(Object.assign({}, dependencies, peerDependencies)).filter((name) => !BUNDLED.includes(name)),
    write: false,
  });

  mkdirSync(OUT, { recursive: true });
  const isEntry = (path: string): number => Number(basename(path, ".js") in entries);
  for (const { path, contents } of outputFiles.sort((a, b) => isEntry(a.path) - isEntry(b.path))) {
    const draft = `${path}.${process.pid}.tmp`;
    writeFileSync(draft, contents, { mode: basename(path) === "cli.js" ? 0o755 : 0o644 });
    renameSync(draft, path);
  }

  const current = new Set(outputFiles.map(({ path }) => basename(path)));
  for (const name of readdirSync(OUT)) {
    if (!name.endsWith(".js") || current.has(name)) continue;
    const written = statSync(join(OUT, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
    if (Date.now() - written >= KEEP_OLD_FILES_MS) rmSync(join(OUT, name), { force: true });
  }
}

function buildDeclarations(): void {
  rmSync(join(OUT, "types"), { recursive: true, force: true });
  execFileSync(process.execPath, ["node_modules/typescript/bin/tsc", "-p", "tsconfig.build.json"], {
    stdio: "inherit",
  });
}

// In a checkout, `npx rolemark` runs this before every command.
const isBeforeCommand = process.env.npm_command === "exec" && process.env.npm_lifecycle_event === "prepare";
if (!isBeforeCommand || !existsSync(join(OUT, "cli.js"))) {
  await buildCode(entryPoints());
  await bundleFunctions();
  if (!process.argv.includes("--no-types")) buildDeclarations();
}
