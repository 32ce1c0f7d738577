// The worker in which the engine runs. It takes one call at a time, in order.
import type { FromWorker, ToWorker } from "./messages";
import type { Parts } from "./parts";
import { startPython } from "./python";
import { store } from "./store";

let engine: { call(text: string): Promise<string> };
let queue: Promise<void> = Promise.resolve();

const tell = (message: FromWorker) => self.postMessage(message);

async function start(parts: Parts): Promise<void> {
  const { python, remembered } = await startPython(parts, (fraction) =>
    tell({ type: "progress", fraction }),
  );
  engine = python.pyimport("magnate.site.worker").Worker(store);
  tell({ type: "ready" });
  Promise.resolve(remembered).then(() => tell({ type: "settled" }));
}

async function obey(message: ToWorker): Promise<void> {
  try {
    if (message.type === "start") return await start(message.parts);
    tell({
      type: "done",
      id: message.id,
      outcome: await engine.call(JSON.stringify(message.call)),
    });
  } catch (error) {
    const cause = String(error);
    tell(
      message.type === "start"
        ? { type: "failed", cause }
        : { type: "crashed", id: message.id, cause },
    );
  }
}

self.addEventListener("message", ({ data }: MessageEvent<ToWorker>) => {
  queue = queue.then(() => obey(data));
});
