/** The page's one client of the server. The runtime is that of the TypeScript package, which does all the retrying. */

import { ApiError, Client } from "/client/generated/meadhall-client.js";
import { language } from "./language.js";

export { ApiError, backOffMs, pause, withQuery } from "/client/generated/meadhall-client.js";

/** Somebody is waiting at the screen, and would rather be told. */
const RETRY_FOR_MS = 3000;

/** `session.js` sets its token. */
export const client = new Client(location.origin, {
  language,
  retryForMs: RETRY_FOR_MS,
  onTokenRefused: (token) => dispatchEvent(new CustomEvent("token-refused", { detail: token })),
});

/** The server's time in milliseconds, whatever this device's clock says. */
export const serverNow = () => client.now();

/** @param {unknown} error @returns {error is ApiError} */
export const isPassing = (error) => error instanceof ApiError && error.isPassing;

/** @import { CallOptions } from "/client/generated/meadhall-client.js" */

/**
 * Untyped, since these pages serve games that the package's types have never heard of.
 * @type {(method: string, path: string, body?: unknown, options?: CallOptions) => Promise<any>}
 */
export const call = (method, path, body, options) => client.request(method, path, body, options);

/** @param {string} path @param {CallOptions} [options] */
export const get = (path, options) => call("GET", path, undefined, options);

/** @param {string} path @param {unknown} [body] @param {CallOptions} [options] */
export const post = (path, body, options) => call("POST", path, body, options);

/** The items of all pages of a list. @param {string} path @param {CallOptions} [options] @returns {Promise<any[]>} */
export const getAll = (path, options) => client.all(get(path, options), options);

/** Has a follower look to its connection whenever the tab or the network comes or goes. @param {{wake(): void}} follower @param {AbortSignal} signal */
export function keepAwake(follower, signal) {
  for (const change of ["visibilitychange", "online", "focus", "blur"]) {
    const source = change === "visibilitychange" ? document : window;
    source.addEventListener(change, () => follower.wake(), { signal });
  }
}
