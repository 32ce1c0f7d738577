// Python's memory just after it has imported the engine. Starting from it is several times quicker
// than compiling everything again. It holds no game, so losing it costs only time.
const CACHE = `magnate-memory ${new URL(".", self.location.href)}`;

export async function recallMemory(key: string): Promise<ArrayBuffer | undefined> {
  try {
    const packed = await (await caches.open(CACHE)).match(key);
    const memory = packed?.body?.pipeThrough(new DecompressionStream("gzip"));
    return memory && (await new Response(memory).arrayBuffer());
  } catch {
    return undefined;
  }
}

export async function keepMemory(key: string, memory: Uint8Array): Promise<void> {
  try {
    await caches.delete(CACHE);
    const packed = new Blob([memory as BlobPart])
      .stream()
      .pipeThrough(new CompressionStream("gzip"));
    await (await caches.open(CACHE)).put(key, new Response(packed));
  } catch {
    // There is no room, or no cache without HTTPS.
  }
}
