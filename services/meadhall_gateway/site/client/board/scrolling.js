/** What can be seen of a board between the top of the window and the action bar, and how to scroll to more of it. */

/** @typedef {[from: number, to: number]} Span */
/**
 * Of those that share a name, one will do. A view with nothing `isNeeded` in it is worth nothing.
 * @typedef {{element: Element, name: unknown, worth: number, isNeeded?: boolean}} Wanted
 */
/** @typedef {"x" | "y"} Axis */

const MARGIN_PX = 8;
const SLACK_PX = 3;
/** Of something that is larger than its frame, so much of the frame will do. */
const ENOUGH_OF_FRAME = 0.9;
/** @type {Axis[]} */
const AXES = ["x", "y"];

/** @param {Element} element @param {Axis} axis @returns {Span} */
function spanOf(element, axis) {
  const { left, right, top, bottom } = element.getBoundingClientRect();
  return axis === "x" ? [left, right] : [top, bottom];
}

/** The part of the window that nothing covers. @returns {Span} */
function room() {
  const top = parseFloat(getComputedStyle(document.documentElement).scrollPaddingTop) || 0;
  const bar = document.querySelector(".action-bar")?.getBoundingClientRect();
  return [top, Math.min(innerHeight, bar?.top ?? Infinity)];
}

/** Lets the end of the page be scrolled clear of the bar. The room never shrinks, or the page would jump. */
export function makeRoomForBar() {
  const bar = /** @type {HTMLElement | null} */ (document.querySelector(".action-bar"));
  const page = /** @type {HTMLElement | null} */ (bar?.closest(".match"));
  if (bar && page && bar.offsetHeight > (parseFloat(page.style.getPropertyValue("--bar-room")) || 0))
    page.style.setProperty("--bar-room", `${bar.offsetHeight}px`);
}

/** @param {Span} span @param {Span} frame */
const fits = ([from, to], [start, end]) =>
  Math.min(to, end) - Math.max(from, start) >= Math.min(to - from - SLACK_PX, (end - start) * ENOUGH_OF_FRAME);

/** The boxes around it that scroll, the innermost first. @param {Element} element */
function boxesAround(element) {
  const boxes = [];
  for (let box = element.parentElement; box && !box.matches(".board"); box = box.parentElement) {
    if (!/auto|scroll/.test(getComputedStyle(box).overflow)) continue;
    if (box.scrollWidth > box.clientWidth + 1 || box.scrollHeight > box.clientHeight + 1) boxes.push(box);
  }
  return boxes;
}

/** For each of them, the way in which it lies out of view, or null if it can be seen. @param {Element[]} elements */
export function bearingsOf(elements) {
  const open = room();
  /** @param {Span} span @param {Span} frame @param {Axis} axis */
  const beyond = (span, frame, axis) =>
    fits(span, frame) ? [] : [{ x: ["left", "right"], y: ["up", "down"] }[axis][Number(span[0] > frame[0])]];
  return elements.map((element) => {
    const clipped = boxesAround(element).flatMap((box) =>
      AXES.flatMap((axis) => beyond(spanOf(element, axis), spanOf(box, axis), axis)),
    );
    return [...beyond(spanOf(element, "y"), open, "y"), ...clipped][0] ?? null;
  });
}

/** The least shift of the frame that shows the most. @param {Wanted[]} wanted @param {Axis} axis @param {Span} frame */
function bestShift(wanted, axis, [start, end]) {
  const spans = wanted.map(({ element }) => spanOf(element, axis));
  const needsOne = wanted.some(({ isNeeded }) => isNeeded);
  /** @param {number} shift */
  const worthAt = (shift) => {
    const seen = wanted.filter((_, index) => fits(spans[index], [start + shift, end + shift]));
    if (needsOne && !seen.some(({ isNeeded }) => isNeeded)) return 0;
    return [...new Map(seen.map(({ name, worth }) => [name, worth])).values()].reduce((sum, worth) => sum + worth, 0);
  };
  // A margin is kept wherever it costs nothing.
  const shifts = [MARGIN_PX, 0].flatMap((margin) =>
    [...new Set(spans.flatMap(([from, to]) => [Math.floor(from - margin - start), Math.ceil(to + margin - end)]))].sort(
      (one, other) => Math.abs(one) - Math.abs(other),
    ),
  );
  let best = { shift: 0, worth: worthAt(0) };
  for (const shift of shifts) {
    const worth = worthAt(shift);
    if (worth > best.worth) best = { shift, worth };
  }
  return best.shift;
}

/** Scrolls the boxes that they are in, and then the page. @param {Wanted[]} wanted */
export function bringIntoView(wanted) {
  /** @type {Map<Element, Wanted[]>} */
  const byBox = new Map();
  for (const one of wanted) {
    for (const box of boxesAround(one.element)) byBox.set(box, [...(byBox.get(box) ?? []), one]);
  }
  for (const [box, within] of byBox) {
    const [left, top] = AXES.map((axis) => bestShift(within, axis, spanOf(box, axis)));
    box.scrollBy({ left, top, behavior: "instant" });
  }
  const top = bestShift(wanted, "y", room());
  if (top) scrollBy({ top, behavior: matchMedia("(prefers-reduced-motion)").matches ? "instant" : "smooth" });
}
