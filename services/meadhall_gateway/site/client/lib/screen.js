/** The whole page is one function of the state. Whoever changes the state calls `redraw`. */

import { render } from "./dom.js";

/** @import { Child } from "./dom.js" */

const LONGEST_PRESS_MS = 1500;
const CLICK_FOLLOWS_WITHIN_MS = 120;

let paint = () => {};
let isDue = false;
let isPressed = false;
let pressTimer = 0;
/** @type {(() => void)[]} */
const followers = [];

/** @param {Element} root @param {() => Child} view */
export function show(root, view) {
  paint = () => render(root, view());
  // A browser drops a click whose element was replaced under the finger, so the page holds still during a press.
  addEventListener("pointerdown", () => holdStill(LONGEST_PRESS_MS), true);
  addEventListener("pointerup", () => holdStill(CLICK_FOLLOWS_WITHIN_MS), true);
  addEventListener("pointercancel", release, true);
  addEventListener("click", () => holdStill(0), true);
  redraw();
}

export function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(paintIfDue);
}

/** Redraws, and then calls this once, before the browser shows the result. @param {() => void} follow */
export function afterPaint(follow) {
  followers.push(follow);
  redraw();
}

function paintIfDue() {
  if (!isDue || isPressed) return;
  isDue = false;
  paint();
  for (const follow of followers.splice(0)) follow();
}

/** @param {number} ms */
function holdStill(ms) {
  isPressed = ms > 0;
  clearTimeout(pressTimer);
  pressTimer = setTimeout(release, ms);
}

function release() {
  isPressed = false;
  paintIfDue();
}
