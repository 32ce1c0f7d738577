// Bundles what `magnate site` needs beyond the Python sources, which it adds itself.
import { createHash } from "node:crypto";
import { readdir, readFile } from "node:fs/promises";
import path from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { address, bundlePage, COMMON, readText, web } from "./page.mjs";

const PYODIDE = path.join(web, "node_modules/pyodide");
const INSTALLABLE = path.join(web, "src/offline/installable");
const POLICY = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'none'";
const HEAD = [
  `<meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
  '<meta name="magnate-parts" content="$PARTS">',
  '<link rel="manifest" href="manifest.json">',
  '<link rel="apple-touch-icon" href="icon-192.png">',
];

async function bundleOne(entry, options) {
  return (await build({ ...COMMON, entryPoints: [entry], ...options })).outputFiles[0];
}

/** Gives the site's `files`, as `bundlePage` does, and the paths of the `parts` that it loads. */
export async function bundleSite() {
  const files = await bundlePage("src/offline/main.ts", { head: HEAD });
  const worker = await bundleOne("src/offline/worker.ts", {
    format: "esm",
    external: ["node:*", "ws"],
  });
  const parts = { worker: address(worker.path) };
  files.set(parts.worker, worker.contents);
  files.set("service-worker.js", (await bundleOne("service-worker/main.ts", {})).contents);
  for (const name of await readdir(INSTALLABLE)) {
    files.set(name, await readFile(path.join(INSTALLABLE, name)));
  }

  // The endings are ones that every host serves as they are.
  const runtime = {
    python: ["pyodide.asm.mjs", "js"],
    wasm: ["pyodide.asm.wasm", "bin", gzipSync],
    library: ["python_stdlib.zip", "zip"],
  };
  for (const [part, [name, ending, pack = (same) => same]] of Object.entries(runtime)) {
    const contents = await readFile(path.join(PYODIDE, name));
    const hash = createHash("sha256").update(contents).digest("hex").slice(0, 12);
    parts[part] = `assets/${part}-${hash}.${ending}`;
    files.set(parts[part], pack(contents));
  }
  const { version, license, repository } = JSON.parse(await readText(PYODIDE, "package.json"));
  const notice = `pyodide ${version}\n\nUnder ${license}, with CPython under the PSF licence. Source: ${repository.url}`;
  files.set("licences.txt", `${files.get("licences.txt")}\n\n${notice}\n`);
  return { files, parts };
}
