/** What the eye follows from one version to the next: pieces that glide, and marks on what a move is about. */

import { afterPaint } from "../lib/screen.js";

const GLIDE_MS = 380;
/** The page is not scrolled for somebody who has just scrolled it. */
const LEFT_ALONE_MS = 4000;

/** @type {Animation[]} */
let gliding = [];
let scrolledAt = -Infinity;
for (const type of ["wheel", "touchmove"]) {
  addEventListener(type, () => (scrolledAt = performance.now()), { passive: true });
}

const isStill = () => document.hidden || matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Call it before the redraw that moves them. */
export function glidePieces() {
  if (isStill()) return;
  const before = places();
  afterPaint(() => {
    for (const animation of gliding) animation.cancel();
    /** @type {Map<Element, DOMPoint>} */
    const moves = new Map();
    /** @type {[Element, Keyframe][]} */
    const starts = [];
    // All is measured before anything is animated, so that the page is laid out once.
    for (const [id, place] of places()) {
      const { element } = place;
      const old = before.get(id);
      if (!old) starts.push([element, { opacity: 0 }]);
      if (!old) continue;
      const move = wayBack(place, old);
      moves.set(element, move);
      const carrier = element.parentElement?.closest("[data-piece]");
      const carried = (carrier && moves.get(carrier)) || new DOMPoint();
      const [dx, dy] = [move.x - carried.x, move.y - carried.y];
      // It is added, since a drawing may place the piece by a `translate` of its own.
      if (Math.hypot(dx, dy) >= 2) starts.push([element, { translate: shift(element, dx, dy), composite: "add" }]);
    }
    gliding = starts.map(([element, start]) =>
      element.animate([{ ...start, offset: 0 }], { duration: GLIDE_MS, easing: "ease-in-out" }),
    );
  });
}

/**
 * A piece's centre, from the board's corner, which scrolling does not change, and from that of the picture that it is in.
 * @typedef {{element: Element, onBoard: DOMPoint, picture: Element | null, inPicture: DOMPoint}} Place
 */

/** By the piece's id. */
function places() {
  /** @type {Map<string | null, Place>} */
  const found = new Map();
  const board = document.querySelector(".board");
  for (const element of board?.querySelectorAll("[data-piece]") ?? []) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const id = element.getAttribute("data-piece");
    const picture = element.parentElement?.closest("svg") ?? null;
    /** @param {Element | null} frame */
    const from = (frame) => {
      const corner = frame?.getBoundingClientRect() ?? new DOMRect();
      return new DOMPoint(x + width / 2 - corner.x, y + height / 2 - corner.y);
    };
    if (width && !found.has(id)) found.set(id, { element, onBoard: from(board), picture, inPicture: from(picture) });
  }
  return found;
}

/** A picture jumps when something above it changes its height, and its pieces must jump with it. @param {Place} now @param {Place} old */
function wayBack(now, old) {
  const frame = now.picture && now.picture === old.picture ? "inPicture" : "onBoard";
  return new DOMPoint(old[frame].x - now[frame].x, old[frame].y - now[frame].y);
}

/** Pixels of the screen, in the units of the element's parent. @param {Element} element @param {number} dx @param {number} dy */
function shift({ parentElement: parent }, dx, dy) {
  const { a, b, c, d } = (parent instanceof SVGGraphicsElement && parent.getScreenCTM()?.inverse()) || new DOMMatrix();
  return `${a * dx + c * dy}px ${b * dx + d * dy}px`;
}

/** Marks the targets or pieces of these names, and no others. @param {string[]} names */
export function pointAt(names, bringsIntoView = true) {
  afterPaint(() => {
    for (const element of document.querySelectorAll("[data-news]")) element.removeAttribute("data-news");
    const marked = names.flatMap((name) => [
      ...document.querySelectorAll(
        `.board :is([data-target="${CSS.escape(name)}"], [data-piece="${CSS.escape(name)}"])`,
      ),
    ]);
    for (const element of marked) element.setAttribute("data-news", "");
    if (!bringsIntoView || performance.now() - scrolledAt < LEFT_ALONE_MS) return;
    marked
      .findLast((element) => element.getClientRects().length)
      ?.scrollIntoView({ block: "nearest", inline: "nearest", behavior: isStill() ? "instant" : "smooth" });
  });
}
