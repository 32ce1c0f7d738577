import type { Backend } from "../backend";
import { Banner } from "./Banner";
import { Engine } from "./Engine";
import { install } from "./installing";
import { siteParts } from "./parts";
import { removeTable, storedTables } from "./store";
import { tableChannel, WorkerLine } from "./WorkerLine";

// These play whole games, which must not hold up a table.
const SLOW_SERVICES = ["length", "balance"];

export function offlineBackend(): Backend {
  const parts = siteParts();
  const engine = new Engine(parts);
  // By then the large files are in the browser's cache, and are not downloaded twice.
  engine.settled.then(install);
  let second: Promise<Engine> | undefined;
  const thinker = () => {
    second ??= engine.settled.then(() => new Engine(parts));
    return second;
  };

  function makeTable(name: string, request: object): Promise<string> {
    // Without it, a browser that is short of space may throw the games away.
    navigator.storage?.persist?.();
    return engine.result(name, request);
  }

  return {
    network: null,
    botLevels: ["easy", "normal", "hard", "expert"],
    Banner: () => <Banner engine={engine} />,

    async service(name, input = {}) {
      // Written out beforehand, so that set-up need not wait for the engine.
      if (name === "editions") return (await fetch(parts.offers.path)).json();
      return (SLOW_SERVICES.includes(name) ? await thinker() : engine).result(
        "service",
        name,
        input,
      );
    },

    create: (request) => makeTable("create", request),
    importGame: (request) => makeTable("import_game", request),

    async savedTables() {
      const tables = (await storedTables()).map(({ id, summary }) => ({ id, summary }));
      return tables.sort((a, b) => b.summary.updated - a.summary.updated);
    },

    async remove(id) {
      await removeTable(id);
      const otherTabs = tableChannel(id);
      otherTabs.postMessage(null);
      otherTabs.close();
    },

    open: (id, listener) => new WorkerLine(id, listener, engine, thinker),
  };
}
