import type { Failure } from "../generated/protocol";
import { Refused, refusal } from "../i18n/Refused";

export const UNREACHABLE = "net.unreachable";

export function apiAddress(route: string): URL {
  return new URL(`api/v1/${route}`, document.baseURI);
}

export const tableRoute = (id: string) => `tables/${encodeURIComponent(id)}`;

interface Call {
  body?: object;
  token?: string;
}

export async function callApi<Result>(
  method: "GET" | "POST" | "DELETE",
  route: string,
  { body, token }: Call = {},
): Promise<Result> {
  const headers = new Headers();
  if (body) headers.set("Content-Type", "application/json");
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(apiAddress(route), {
    method,
    headers,
    body: body && JSON.stringify(body),
  }).catch(() => null);
  const answer: unknown = await response?.json().catch(() => null);
  if (response?.ok) return answer as Result;
  // Without a reason of ours, it was a proxy that answered, or nobody.
  const reason = (answer as Failure | null)?.error;
  throw reason?.key ? new Refused(reason) : refusal(UNREACHABLE);
}
