/** Stops the presses that nobody meant, before they reach the board, the bar or a dialog that a move opened. */

const GUARDED = ".play-area, .action-bar, dialog";
const CONTROL = "[data-pick], button, [role=button]";
/** Not every browser counts taps as it does clicks. */
const DOUBLE_TAP = { ms: 400, px: 20 };
const SETTLING_MS = 450;

/** @type {{control: Element | null, x: number, y: number, at: number, hasPlayed: boolean} | null} */
let last = null;
let wasEcho = false;
let isByFinger = false;
/** @type {Map<Element, DOMRect>} */
let places = new Map();

/** Says that the press which is being handled plays a move. */
export function notePlay() {
  if (last) last.hasPlayed = true;
}

/** Whether it is the second half of a double click. A long run of clicks counts again after a while. @param {MouseEvent} click */
function isSecond({ detail, clientX, clientY, timeStamp }) {
  if (!last || !detail) return false;
  const isSoon = timeStamp - last.at < DOUBLE_TAP.ms;
  if (detail > 1) return isSoon || !wasEcho;
  return isByFinger && isSoon && Math.hypot(clientX - last.x, clientY - last.y) < DOUBLE_TAP.px;
}

/** @param {MouseEvent} click */
function stopEcho(click) {
  const target = /** @type {Element} */ (click.target);
  const control = target.closest(CONTROL);
  // The same thing may be pressed twice if that neither repeats a move nor puts down what was just picked.
  const isHarmless = control === last?.control && !last.hasPlayed && !control?.matches("[data-pick=picked]");
  wasEcho = !isHarmless && isSecond(click) && isGuarded(target);
  if (wasEcho) stop(click);
  else last = { control, x: click.clientX, y: click.clientY, at: click.timeStamp, hasPlayed: false };
}

/** @param {KeyboardEvent} event */
function stopHeldKey(event) {
  const target = /** @type {Element} */ (event.target);
  if (event.repeat && isPress(event) && target.closest(CONTROL) && isGuarded(target)) stop(event);
}

/** @param {KeyboardEvent} event */
export const isPress = (event) => [" ", "Enter"].includes(event.key);

/** @param {Element} target */
const isGuarded = (target) => Boolean(target.closest(GUARDED) && document.querySelector(".action-bar"));

/** @param {Event} event */
function stop(event) {
  event.preventDefault();
  event.stopPropagation();
}

/** A move's button that has just taken another button's place ignores the pointer for a moment. Call it after a drawing. */
export function settleButtons() {
  const before = places;
  const buttons = [...document.querySelectorAll(".action-bar button")];
  places = new Map(buttons.map((button) => [button, button.getBoundingClientRect()]));
  for (const [button, place] of places) {
    const displaces = [...before].some(([other, old]) => other !== button && overlap(old, place));
    if (displaces && button.matches("[data-action]"))
      button.animate({ pointerEvents: ["none", "none"], opacity: [0.5, 0.8] }, SETTLING_MS);
  }
}

/** @param {DOMRect} one @param {DOMRect} other */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

addEventListener("pointerdown", (event) => (isByFinger = event.pointerType !== "mouse"), true);
addEventListener("click", stopEcho, true);
addEventListener("keydown", stopHeldKey, true);
