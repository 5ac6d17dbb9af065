/**
 * Leaves a worker only what React Native has: the language as Hermes knew it in 2023, and the globals of its
 * `setUpXHR.js` and timers. `fetch` and `AbortController` come from the very packages that React Native uses.
 */

import { AbortController, AbortSignal } from "abort-controller/dist/abort-controller.js";
import { fetch, Headers, Request, Response } from "whatwg-fetch";

const KEPT =
  `Object Function Array Number Boolean String Symbol Date Promise RegExp Error RangeError TypeError JSON Math
  Map Set WeakMap WeakSet Proxy Reflect ArrayBuffer DataView Uint8Array globalThis undefined NaN Infinity parseInt
  parseFloat isNaN encodeURIComponent decodeURIComponent console setTimeout clearTimeout setInterval clearInterval
  XMLHttpRequest FormData WebSocket Blob FileReader`.split(/\s+/);
const scope = globalThis;

export const report = postMessage.bind(scope);
export const given = Object.fromEntries(new URLSearchParams(location.search));

for (let holder = scope; holder !== Object.prototype; holder = Object.getPrototypeOf(holder)) {
  for (const name of Object.getOwnPropertyNames(holder)) {
    if (!KEPT.includes(name)) Reflect.deleteProperty(holder, name);
  }
}
for (const name of ["at", "findLast", "toSorted"]) delete Array.prototype[name];
delete String.prototype.replaceAll;
delete Promise.withResolvers;
delete Object.hasOwn;

// Its URL classes exist, and throw at nearly every use. whatwg-fetch looks at their prototypes.
class Unfinished {
  constructor() {
    throw new Error("not implemented");
  }
}
Object.assign(scope, { AbortController, AbortSignal, fetch, Headers, Request, Response });
Object.assign(scope, { URL: Unfinished, URLSearchParams: Unfinished });
