/** The arrow keys move among the things that can be touched, by where they are on the screen. With Shift they
 * reach the dimmed things too, which are thus kept out of the order of Tab. */

/** @type {Record<string, [number, number]>} */
const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const SIDEWAYS_WEIGHT = 3;

/** @param {KeyboardEvent} event */
export function moveFocus(event) {
  const direction = DIRECTIONS[event.key];
  const [board, from] = /** @type {HTMLElement[]} */ ([event.currentTarget, event.target]);
  if (!direction || event.altKey || from.matches("input, select, textarea")) return;
  const things = [...board.querySelectorAll(event.shiftKey ? "[data-target]" : "[data-pick=open], [data-pick=picked]")];
  const shown = things.filter((element) => element.getClientRects().length);
  const nearest = from === board ? shown[0] : nearestTowards(direction, from, shown);
  if (shown.length) event.preventDefault();
  /** @type {HTMLElement | undefined} */ (nearest)?.focus();
}

/** @param {[number, number]} direction @param {Element} from @param {Element[]} elements */
function nearestTowards([dx, dy], from, elements) {
  const origin = centre(from);
  const ahead = elements.flatMap((element) => {
    const { x, y } = centre(element);
    const along = (x - origin.x) * dx + (y - origin.y) * dy;
    const across = Math.abs((x - origin.x) * dy + (y - origin.y) * dx);
    return along > 4 ? [{ element, distance: along + SIDEWAYS_WEIGHT * across }] : [];
  });
  return ahead.sort((one, other) => one.distance - other.distance)[0]?.element;
}

/** @param {Element} element */
function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { x: x + width / 2, y: y + height / 2 };
}

/**
 * When the focused piece or button leaves the page, the board takes the focus, so that the keys keep working.
 * @param {HTMLElement} board
 */
export function catchLostFocus(board) {
  const area = /** @type {HTMLElement} */ (board.parentElement);
  /** @type {Element | null} */
  let focused = null;
  area.addEventListener("focusin", () => (focused = document.activeElement));
  new MutationObserver(() => {
    if (focused && !focused.isConnected && document.activeElement === document.body)
      board.focus({ preventScroll: true });
  }).observe(area, { childList: true, subtree: true });
}
