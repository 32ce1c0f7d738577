// Runs every src/**/*.test.ts with Node's test runner, which cannot read TypeScript by itself.
import { spawnSync } from "node:child_process";
import { mkdtemp, readdir, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { build } from "esbuild";

const sources = await readdir("src", { recursive: true });
const folder = await mkdtemp(path.join(tmpdir(), "magnate-"));
try {
  const { metafile } = await build({
    entryPoints: sources.filter((file) => file.endsWith(".test.ts")).map((file) => `src/${file}`),
    outdir: folder,
    outExtension: { ".js": ".mjs" },
    bundle: true,
    platform: "node",
    format: "esm",
    external: ["catalogue:*"],
    loader: { ".css": "empty" },
    metafile: true,
  });
  const tests = Object.keys(metafile.outputs);
  const run = spawnSync(process.execPath, ["--test", ...tests], { stdio: "inherit" });
  process.exitCode = run.status ?? 1;
} finally {
  await rm(folder, { recursive: true });
}
