/** The page skips a description that it is given again, so what a touch cannot change is drawn once and kept. */

/** @import { Table } from "../view.js" */

/**
 * The same function, which makes its result once for each key.
 * @template {any[]} Given @template Result
 * @param {(...given: Given) => Result} make @param {(...given: Given) => unknown} [keyOf] The first argument, by default.
 * @returns {(...given: Given) => Result}
 */
export function kept(make, keyOf = (...given) => given[0]) {
  const made = new Map();
  return (...given) => {
    const key = keyOf(...given);
    if (!made.has(key)) made.set(key, make(...given));
    return made.get(key);
  };
}

/** `news` is a new set whenever the match has changed. @type {WeakMap<Set<string>, Map<string, any>>} */
const byVersion = new WeakMap();

/** For a part in which nothing is ever lit. @template T @param {Table} table @param {string} name @param {() => T} draw @returns {T} */
export function unlit({ news }, name, draw) {
  const parts = byVersion.get(news) ?? new Map();
  if (!parts.has(name)) byVersion.set(news, parts.set(name, draw()));
  return parts.get(name);
}
