/** Paths are joined as text, since React Native's `URL` and `URLSearchParams` are incomplete. */

export type Query = Record<string, string | number | boolean | null | undefined>;

/** Empty values are left out. */
export function withQuery(path: string, query: Query): string {
  const pairs = Object.entries(query)
    .filter(([, value]) => (value ?? "") !== "")
    .map(([name, value]) => `${encodeURIComponent(name)}=${encodeURIComponent(String(value))}`);
  return pairs.length ? path + (path.includes("?") ? "&" : "?") + pairs.join("&") : path;
}

/** For how long the server may hold a request for this path. */
export const waitMsOf = (path: string) => Math.min(60, Number(/[?&]wait=([\d.]+)/.exec(path)?.[1]) || 0) * 1000;
