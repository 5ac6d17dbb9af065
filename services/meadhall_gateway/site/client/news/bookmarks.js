/** How far this browser has followed each of its latest matches. */

import { remember, remembered } from "../lib/storage.js";

/** The last version that was on screen, and the ids of the scorings not yet put away. @typedef {{seen: number, waiting: string[]}} Bookmark */

const MOST = 40;

/** @returns {[string, Bookmark][]} */
const all = () => (Array.isArray(remembered("bookmarks")) ? remembered("bookmarks") : []);

/** @param {import("../lib/types.js").Match} match */
const keyOf = ({ id, seat }) => `${id} ${seat}`;

/** @param {import("../lib/types.js").Match} match */
export const bookmarkOf = (match) => all().find(([key]) => key === keyOf(match))?.[1];

/** @param {import("../lib/types.js").Match} match @param {Bookmark} bookmark */
export function setBookmark(match, bookmark) {
  const others = all().filter(([key]) => key !== keyOf(match));
  remember("bookmarks", [...others.slice(1 - MOST), [keyOf(match), bookmark]]);
}
