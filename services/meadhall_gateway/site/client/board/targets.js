/** Makes elements of a drawing answer to the pointer and the keyboard. */

import { isPress } from "./slips.js";

/** @import { Props } from "../kit.js" */
/** @import { Board } from "./board.js" */
/** @import { Touch } from "./picker.js" */

/** A dimmed thing gets no handler, by which drawings know it. @param {Board} board @param {Touch} touch @param {string} label @returns {Props} */
export function targetProps(board, touch, label) {
  const state = board.picker.stateOf(touch);
  /** @param {Event} event */
  const press = (event) => {
    event.preventDefault();
    event.stopPropagation();
    board.touch(touch);
  };
  return {
    "data-target": touch.name,
    "data-pick": state,
    "data-sent": board.isSentBy(touch),
    "aria-label": label,
    "aria-pressed": state && state === "picked",
    role: state ? "button" : "group",
    // At -1 a thing that is no longer lit keeps the focus.
    tabindex: state === "open" || state === "picked" ? 0 : -1,
    onclick: state && press,
    onkeydown: state && ((/** @type {KeyboardEvent} */ event) => isPress(event) && !event.repeat && press(event)),
  };
}

/** Hears presses on dimmed things before the drawing does, which may open them for reading too. @param {Board} board @param {HTMLElement} area */
export function hearDimmed(board, area) {
  /** @param {Event} event */
  const hear = (event) => {
    const pressed = /** @type {Element} */ (event.target);
    const names = [];
    for (let at = pressed.closest("[data-target]"); at; at = at.parentElement?.closest("[data-target]") ?? null) {
      if (at.hasAttribute("data-pick")) return;
      names.push(at.getAttribute("data-target") ?? "");
    }
    const isReadable = Boolean(pressed.closest("button, summary, a, [role=button]"));
    if (names.length && !isReadable) event.preventDefault(); // or Space would scroll
    board.wonder(names, isReadable);
  };
  area.addEventListener("click", hear, true);
  area.addEventListener("keydown", (event) => isPress(event) && hear(event), true);
}
