export interface Part {
  path: string;
  bytes: number;
}

/** The files whose names only `magnate site` knows. It writes them into the page's head. */
export type Parts = Record<"worker" | "python" | "wasm" | "library" | "engine" | "offers", Part>;

export function siteParts(): Parts {
  const head = document.querySelector<HTMLMetaElement>("meta[name=magnate-parts]");
  const parts: Parts = JSON.parse(head?.content ?? "");
  for (const part of Object.values(parts)) part.path = new URL(part.path, document.baseURI).href;
  return parts;
}
