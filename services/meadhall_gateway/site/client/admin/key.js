/** The moderator's key. It lasts as long as the tab, and only this module sends it, to `/v1/admin` alone. */

import { ApiError, Client } from "/client/generated/meadhall-client.js";
import { language } from "../lib/language.js";

/** @import { CallOptions } from "/client/generated/meadhall-client.js" */

const ROOT = "/v1/admin";
const STORED_AS = "meadhall.admin-key";
const LOOKS_LIKE_A_KEY = /^mha\.[\w.-]+$/;

const client = new Client(location.origin, { language, retryForMs: 3000, token: stored() });

/** Null until the server has accepted a key. @type {{id: string, label: string, scopes: string[]} | null} */
export let key = null;

/** @param {string} scope */
export const may = (scope) => Boolean(key?.scopes.includes(scope));

/** @param {string} method @param {string} path Under `/v1/admin`, or a `next`. @param {unknown} [body] @param {CallOptions} [options] @returns {Promise<any>} */
async function call(method, path, body, options) {
  try {
    return await client.request(method, path.startsWith(`${ROOT}/`) ? path : ROOT + path, body, options);
  } catch (error) {
    if (isRefused(error)) forgetKey();
    throw error;
  }
}

/** @param {string} path @param {AbortSignal} [signal] */
export const read = (path, signal) => call("GET", path, undefined, { signal });

/** @param {string} path @param {unknown} body */
export const act = (path, body) => call("POST", path, body);

/** @param {unknown} error */
export const isRefused = (error) => error instanceof ApiError && error.code === "invalid_key";

/** Asks what the tab's key may do, if it has one. @param {AbortSignal} [signal] */
export async function checkKey(signal) {
  if (client.token) key = await read("/key", signal);
}

/** @param {string} secret */
export async function enterKey(secret) {
  // What no header can hold is sent as a wrong key, so that the server says so in its own words.
  client.token = LOOKS_LIKE_A_KEY.test(secret) ? secret : "none";
  await checkKey();
  store(secret);
}

export function forgetKey() {
  key = client.token = null;
  store(null);
}

function stored() {
  try {
    return sessionStorage.getItem(STORED_AS);
  } catch {
    return null;
  }
}

/** @param {string | null} secret */
function store(secret) {
  try {
    if (secret === null) sessionStorage.removeItem(STORED_AS);
    else sessionStorage.setItem(STORED_AS, secret);
  } catch {
    // It then lasts as long as the page.
  }
}
