import type { UploadedFile } from "../generated/protocol";
import { refusal } from "../i18n";
import { pickFiles, toBase64 } from "../ui";

const MOST_KILOBYTES = 300;

/** Asks for an edition's files, and gives their bytes: the checker works out the encoding. */
export async function pickEditionFiles(): Promise<UploadedFile[]> {
  const files = await pickFiles(".toml,.csv,.tsv,.txt", { multiple: true });
  if (files.reduce((bytes, { size }) => bytes + size, 0) > MOST_KILOBYTES * 1000) {
    throw refusal("input.too_large", { kilobytes: MOST_KILOBYTES });
  }
  return Promise.all(
    files.map(async (file) => ({ name: file.name, base64: await toBase64(file) })),
  );
}
