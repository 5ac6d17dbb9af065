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
    for (const [id, { element, x, y }] of places()) {
      const old = before.get(id);
      if (!old) starts.push([element, { opacity: 0 }]);
      if (!old) continue;
      moves.set(element, new DOMPoint(old.x - x, old.y - y));
      const carrier = element.parentElement?.closest("[data-piece]");
      const carried = (carrier && moves.get(carrier)) || new DOMPoint();
      const [dx, dy] = [old.x - x - carried.x, old.y - y - carried.y];
      // It is added, since a drawing may place the piece by a `translate` of its own.
      if (Math.hypot(dx, dy) >= 2) starts.push([element, { translate: shift(element, dx, dy), composite: "add" }]);
    }
    gliding = starts.map(([element, start]) =>
      element.animate([{ ...start, offset: 0 }], { duration: GLIDE_MS, easing: "ease-in-out" }),
    );
  });
}

/** The centres of the pieces, measured from the board's corner, which scrolling does not change. */
function places() {
  /** @type {Map<string | null, {element: Element, x: number, y: number}>} */
  const found = new Map();
  const pieces = document.querySelectorAll(".board [data-piece]");
  const corner = pieces[0]?.closest(".board")?.getBoundingClientRect() ?? new DOMRect();
  for (const element of pieces) {
    const { x, y, width, height } = element.getBoundingClientRect();
    const id = element.getAttribute("data-piece");
    if (width && !found.has(id)) found.set(id, { element, x: x + width / 2 - corner.x, y: y + height / 2 - corner.y });
  }
  return found;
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
