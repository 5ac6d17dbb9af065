/** How far this browser has followed each of its latest matches. */

import { remember, remembered } from "../lib/storage.js";

/**
 * The last version that was on screen, the ids of the scorings not yet put away, and whether the result has been seen.
 * @typedef {{seen: number, waiting: string[], sawEnd: boolean}} Bookmark
 */
/** @typedef {{id: string, seat: number | null}} Seated A match, or an item of a list of them. */

const MOST = 40;

/** @returns {[string, Bookmark][]} */
const all = () => (Array.isArray(remembered("bookmarks")) ? remembered("bookmarks") : []);

/** @param {Seated} match */
const keyOf = ({ id, seat }) => `${id} ${seat}`;

/** @param {Seated} match */
export const bookmarkOf = (match) => all().find(([key]) => key === keyOf(match))?.[1];

/** @param {Seated} match @param {Bookmark} bookmark */
export function setBookmark(match, bookmark) {
  const others = all().filter(([key]) => key !== keyOf(match));
  remember("bookmarks", [...others.slice(1 - MOST), [keyOf(match), bookmark]]);
}

/** Of a finished match: this browser followed it, but not to its end. @param {Seated} match */
export const endedUnseen = (match) => bookmarkOf(match)?.sawEnd === false;
