// Bundles functions/ into dist/functions/, which is what the stack deploys.
import { cpSync, mkdirSync, renameSync, rmSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { FUNCTION_NAMES } from "../lib/cloud/layout.js";
import { LIBSVM_BINARY } from "../lib/svm/kernel/wasm.js";
import { BUNDLE_OPTIONS } from "./bundle-options.js";

/**
 * The handlers share one folder of chunks, and each loads only what it imports: a document reader costs nothing
 * until a document needs it. The AWS SDK is bundled too, which starts faster than the runtime's copy.
 */
export async function bundleFunctions(folder = "dist/functions"): Promise<void> {
  const draft = `${folder}.${process.pid}.tmp`;
  mkdirSync(draft, { recursive: true });
  try {
    await build({
      entryPoints: FUNCTION_NAMES.map((name) => `functions/${name}.ts`),
      outdir: draft,
      outExtension: { ".js": ".mjs" },
      ...BUNDLE_OPTIONS,
      mainFields: ["module", "main"],
      // Names are kept: logs give stack frames, and errors are told apart by their class.
      minifyWhitespace: true,
      minifySyntax: true,
      lineLimit: 200,
    });
    cpSync(createRequire(import.meta.url).resolve(LIBSVM_BINARY), join(draft, "node_modules", LIBSVM_BINARY));
    rmSync(folder, { recursive: true, force: true });
    renameSync(draft, folder);
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

if (process.argv[1] === fileURLToPath(import.meta.url)) await bundleFunctions();
