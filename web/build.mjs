// Bundles the page into src/magnate/page, or into the folder given as the first argument.
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const web = path.dirname(fileURLToPath(import.meta.url));
const locales = path.join(web, "../src/magnate/locales");
const page = path.resolve(process.argv[2] ?? path.join(web, "../src/magnate/page"));
const AREAS_NOT_IN_PAGE = ["terminal.json", "cli.json"];

const readText = (...parts) => readFile(path.join(...parts), "utf8");

/** Makes `import("catalogue:nl")` one chunk with every area's texts in that language. */
const catalogues = {
  name: "catalogues",
  setup(bundler) {
    bundler.onResolve({ filter: /^catalogue:/ }, (request) => ({
      path: request.path.slice("catalogue:".length),
      namespace: "catalogue",
    }));
    bundler.onLoad({ filter: /./, namespace: "catalogue" }, async ({ path: language }) => {
      const texts = {};
      for (const area of (await readdir(path.join(locales, language))).sort()) {
        if (area.endsWith(".json") && !AREAS_NOT_IN_PAGE.includes(area)) {
          Object.assign(texts, JSON.parse(await readText(locales, language, area)));
        }
      }
      return { contents: `export default ${JSON.stringify(texts)}` };
    });
  },
};

async function licences() {
  const { dependencies } = JSON.parse(await readText(web, "package.json"));
  const notices = [];
  for (const name of Object.keys(dependencies)) {
    const folder = path.join(web, "node_modules", name);
    const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
    if (file) notices.push(`${name}\n\n${await readText(folder, file)}`);
  }
  return notices.join("\n\n");
}

const { metafile, outputFiles } = await build({
  absWorkingDir: web,
  entryPoints: ["src/main.tsx"],
  outdir: path.join(page, "assets"),
  entryNames: "[name]-[hash]",
  chunkNames: "[name]-[hash]",
  bundle: true,
  splitting: true,
  minify: true,
  format: "esm",
  charset: "utf8",
  target: ["es2022", "safari16", "chrome105", "firefox115"],
  loader: { ".woff2": "file" },
  plugins: [catalogues],
  metafile: true,
  write: false,
  logLevel: "warning",
});

const [script, main] = Object.entries(metafile.outputs).find(
  ([, output]) => output.entryPoint === "src/main.tsx",
);
const address = (file) => `assets/${path.basename(file)}`;
const head = [
  `<link rel="stylesheet" href="${address(main.cssBundle)}">`,
  `<script type="module" src="${address(script)}"></script>`,
  ...main.imports
    .filter((chunk) => chunk.kind === "import-statement")
    .map((chunk) => `<link rel="modulepreload" href="${address(chunk.path)}">`),
];

await rm(page, { recursive: true, force: true });
await mkdir(path.join(page, "assets"), { recursive: true });
for (const file of outputFiles) {
  // The main style sheet already holds the styles of every lazy chunk.
  if (file.path.endsWith(".css") && address(file.path) !== address(main.cssBundle)) continue;
  await writeFile(file.path, file.contents);
}
await writeFile(path.join(page, "icon.svg"), await readText(web, "src/app/icon.svg"));
await writeFile(path.join(page, "licences.txt"), await licences());
const template = await readText(web, "src/app/index.html");
await writeFile(path.join(page, "index.html"), template.replace("<!-- assets -->", head.join("")));
