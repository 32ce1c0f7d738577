export type { Backend, Invitation, Network, SavedTable, TableLine, TableListener } from "./Backend";
export { type Table, useBackend, useTable, useUpdates } from "./hooks";
