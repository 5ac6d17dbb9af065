/** Keeps what is asked in view: scrolls to the lit things when they change, and points to those that do not fit. */

import { h, render } from "../lib/dom.js";
import { sayCount } from "../lib/language.js";
import { bearingsOf, bringIntoView, makeRoomForBar } from "./scrolling.js";

/** @import { Match } from "../kit.js" */
/** @import { Wanted } from "./scrolling.js" */

const LIT = ".board [data-pick=open]";
/** For so long after scrolling, a player is taken to be reading. */
const READING_MS = 1500;
const SCROLLING_KEYS = ["PageUp", "PageDown", "Home", "End"];
const WORTH = { picked: 0.5, lit: 1, stake: 3 };
const NOTHING = { question: "", step: "", picked: "" };
/** @type {Record<string, string>} */
const ARROWS = { up: "↑", down: "↓", left: "←", right: "→" };

let scrolledAt = -Infinity;
let isPressed = false;
/** The look that waits for the finger to lift. @type {(() => void) | null} */
let putOff = null;
/** @type {HTMLElement | null} */
let pointer = null;

export class Lookout {
  /** What was last brought into view. */
  #shown = NOTHING;

  /** The next look takes the question for a new one. */
  forget() {
    this.#shown = NOTHING;
  }

  /** Call it once the board is laid out. @param {Match} match @param {string[]} picked */
  look(match, picked) {
    makeRoomForBar();
    point(); // first, since its button may make the bar taller
    putOff = isPressed ? () => this.look(match, picked) : null;
    if (!putOff) this.#follow(match, picked.join());
  }

  /** @param {Match} match @param {string} picked */
  #follow({ decision, optional, next_tick_at: ticks, steps }, picked) {
    const before = this.#shown;
    const step = steps[0]?.type ?? "";
    const isRace = optional || (!decision && Boolean(ticks));
    if (!decision && !isRace) return this.forget();
    // A race is one question, so that the page holds still from its start to its end.
    const now = isRace ? { question: step, step, picked: "" } : { question: decision ?? "", step, picked };
    if (now.question === before.question && now.picked === before.picked) return;
    const lit = wantedAs(LIT, WORTH.lit);
    const stakes = wantedAs(".board [data-in-view]", WORTH.stake);
    if (isRace && !lit.length && !stakes.length) return;
    this.#shown = now;
    if (performance.now() - scrolledAt < READING_MS) return;
    // In the course of a turn the page stays where the player works, as long as there is something to do there.
    if (step === before.step && !picked && bearingsOf(lit.map(({ element }) => element)).some((way) => !way)) return;
    const held = wantedAs(".board [data-pick=picked]", WORTH.picked);
    const [needed, others] = lit.length ? [lit, held] : [held, []];
    bringIntoView([...needed.map((one) => ({ ...one, isNeeded: true })), ...others, ...stakes]);
  }
}

/** @param {string} selector @param {number} worth @returns {Wanted[]} */
function wantedAs(selector, worth) {
  return [...document.querySelectorAll(selector)]
    .filter((element) => element.getClientRects().length)
    .map((element) => ({ element, worth, name: selector === LIT ? element.getAttribute("data-target") : element }));
}

/** The lit things that cannot be seen, in such an order that going to the first, time after time, reaches all. */
function unseen() {
  const lit = wantedAs(LIT, WORTH.lit);
  const bearings = bearingsOf(lit.map(({ element }) => element));
  const seen = new Set(lit.filter((_, index) => !bearings[index]).map(({ name }) => name));
  const all = lit.map((one, index) => ({ ...one, bearing: bearings[index] ?? "" }));
  const inTurn = (/** @type {string[]} */ ...ways) =>
    all.filter(({ name, bearing }) => !seen.has(name) && ways.includes(bearing));
  return [...inTurn("right"), ...inTurn("down"), ...inTurn("up", "left")];
}

/** @param {MouseEvent} click */
function showMore(click) {
  const [first, ...others] = unseen();
  if (!first) return;
  bringIntoView([...others, { ...first, isNeeded: true }]);
  if (!click.detail) /** @type {HTMLElement} */ (first.element).focus({ preventScroll: true });
}

function point() {
  if (!pointer?.isConnected) return;
  const hidden = unseen();
  const count = new Set(hidden.map(({ name }) => name)).size;
  const label = sayCount("{count} more lit thing is out of view", "{count} more lit things are out of view", { count });
  render(
    pointer,
    count > 0 &&
      h(
        "button.more-lit",
        { title: label, "aria-label": label, onclick: showMore },
        // Translators: on a very small button, with an arrow towards the lit things that are out of view.
        sayCount("{count} more", "{count} more", { count }),
        h("span", null, ARROWS[hidden[0].bearing]),
      ),
  );
}

/** The place of the button that leads to what is out of view. It draws itself, so that scrolling redraws no board. */
export const morePointer = () =>
  h("div.more", {
    mounted: (/** @type {HTMLElement} */ element) => (pointer = element.appendChild(document.createElement("div"))),
  });

let isPointingDue = false;
function pointSoon() {
  if (isPointingDue || !pointer?.isConnected) return;
  isPointingDue = true;
  requestAnimationFrame(() => {
    isPointingDue = false;
    point();
  });
}

const noteScrolling = () => (scrolledAt = performance.now());

/** @param {boolean} isDown */
function notePress(isDown) {
  isPressed = isDown;
  // Not before the click that follows, which must find its element where it was.
  if (!isDown && putOff) setTimeout(() => putOff?.(), 150);
}

/** @type {Record<string, (event: any) => unknown>} */
const LISTENERS = {
  scroll: pointSoon,
  resize: pointSoon,
  wheel: noteScrolling,
  touchmove: noteScrolling,
  keydown: ({ key }) => (SCROLLING_KEYS.includes(key) ? noteScrolling() : key === "Enter" && (scrolledAt = -Infinity)),
  click: () => (scrolledAt = -Infinity),
  // A finger that goes on to scroll cancels its pointer but not its touch.
  touchstart: () => notePress(true),
  touchend: ({ touches }) => notePress(touches.length > 0),
  touchcancel: () => notePress(false),
  pointerdown: ({ button }) => notePress(button === 0),
  pointerup: () => notePress(false),
  pointercancel: ({ pointerType }) => pointerType === "touch" || notePress(false),
};
for (const [type, listener] of Object.entries(LISTENERS))
  addEventListener(type, listener, { capture: true, passive: true });
