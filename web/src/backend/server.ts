import type { Backend } from "./Backend";

export const serverBackend = {} as Backend;
