// The games in IndexedDB. Snapshots, rows and editions are the very JSON that a server stores.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Summary } from "../generated/protocol";

const FORMAT = 1;

interface StoredTable {
  id: string;
  token: string;
  version: number;
  summary: Summary;
  snapshot: string;
}

interface Change {
  table: StoredTable;
  row: string;
  edition: string | null;
}

interface Games extends DBSchema {
  tables: { key: string; value: StoredTable };
  editions: { key: string; value: string };
  history: { key: [table: string, version: number]; value: string };
}

const EVERY_STORE = ["tables", "editions", "history"] as const;
let opening: Promise<IDBPDatabase<Games>> | undefined;

function database(): Promise<IDBPDatabase<Games>> {
  const forget = () => {
    opening = undefined;
  };
  opening ??= openDB<Games>("magnate", FORMAT, {
    upgrade(games) {
      games.createObjectStore("tables", { keyPath: "id" });
      games.createObjectStore("editions");
      games.createObjectStore("history");
    },
    // A later release in another tab wants to migrate the games.
    blocking: () => opening?.then((games) => games.close()).then(forget),
    terminated: forget,
  });
  opening.catch(forget);
  return opening;
}

const rowsAfter = (id: string, version: number) =>
  IDBKeyRange.bound([id, version], [id, Number.POSITIVE_INFINITY], true);

export async function storedTables(): Promise<StoredTable[]> {
  return (await database()).getAll("tables");
}

export async function removeTable(id: string): Promise<void> {
  const removal = (await database()).transaction(EVERY_STORE, "readwrite");
  await Promise.all([
    removal.objectStore("tables").delete(id),
    removal.objectStore("editions").delete(id),
    removal.objectStore("history").delete(rowsAfter(id, 0)),
    removal.done,
  ]);
}

async function write({ table, row, edition }: Change): Promise<"done" | "behind"> {
  const writing = (await database()).transaction(EVERY_STORE, "readwrite", {
    durability: "strict",
  });
  const put = async () => {
    const stored = await writing.objectStore("tables").get(table.id);
    if ((stored?.version ?? 0) !== table.version - 1) return "behind";
    await writing.objectStore("tables").put(table);
    await writing.objectStore("history").put(row, [table.id, table.version]);
    if (edition) await writing.objectStore("editions").put(edition, table.id);
    return "done";
  };
  // An error that is thrown, unlike one in a request, would leave the earlier parts standing.
  const undo = (error: unknown) => {
    writing.abort();
    throw error;
  };
  return (await Promise.all([put().catch(undo), writing.done]))[0];
}

/** The `Store` of magnate/site/host.py. */
export const store = {
  async read(id: string): Promise<string> {
    const reading = (await database()).transaction(["tables", "editions"]);
    const [table, edition] = await Promise.all([
      reading.objectStore("tables").get(id),
      reading.objectStore("editions").get(id),
    ]);
    return JSON.stringify(table ? { ...table, edition } : null);
  },

  async rows(id: string, after: number): Promise<string> {
    return `[${await (await database()).getAll("history", rowsAfter(id, after))}]`;
  },

  write: (change: string): Promise<string> => write(JSON.parse(change)).catch(() => "failed"),
};
