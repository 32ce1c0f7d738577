// Bundles the page into src/magnate/page, or into the folder given as the first argument.
import { mkdir, rm, writeFile } from "node:fs/promises";
import path from "node:path";
import { bundlePage, web } from "./bundler/page.mjs";
import { bundleSite } from "./bundler/site.mjs";

const folder = path.resolve(process.argv[2] ?? path.join(web, "../src/magnate/page"));
const [files, site] = await Promise.all([
  bundlePage("src/main.tsx", { areasLeftOut: ["offline.json"] }),
  bundleSite(),
]);

// The site's files go in site/, with a list of where each is. One that the page has is not doubled.
const sources = {};
for (const [name, contents] of site.files) {
  const isShared = name.startsWith("assets/") && files.has(name);
  sources[name] = isShared ? `../${name}` : name;
  if (!isShared) files.set(`site/${name}`, contents);
}
files.set("site/build.json", JSON.stringify({ files: sources, parts: site.parts }));

await rm(folder, { recursive: true, force: true });
for (const [name, contents] of files) {
  await mkdir(path.dirname(path.join(folder, name)), { recursive: true });
  await writeFile(path.join(folder, name), contents);
}
