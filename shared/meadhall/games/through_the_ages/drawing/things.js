/** Everything on the board answers a touch: what is lit is picked up, and all else opens to be read. */

/** @import { Child, Props } from "/client/kit.js" */
/** @import { Table } from "./view.js" */
/** @typedef {(table: Table) => Child} Page What the reader shows. It is drawn anew as the match goes on. */

/** @param {KeyboardEvent} event */
const isPress = (event) => [" ", "Enter"].includes(event.key);

/** Props for something that opens the reader. @param {Table} table @param {string} label @param {Page} page
 * @param {string} [name] Its target's, if it is dimmed, so that the page can say why. */
export function readable({ memory, putDown }, label, page, name) {
  /** @param {Event} event */
  const open = (event) => {
    event.preventDefault();
    event.stopPropagation();
    const element = event.currentTarget;
    memory.reading = memory.reading?.element === element ? null : { element, page, name, key: label };
    putDown();
  };
  return {
    role: "button",
    tabindex: 0,
    "aria-label": label,
    "aria-haspopup": "dialog",
    onclick: open,
    onkeydown: (/** @type {KeyboardEvent} */ event) => isPress(event) && open(event),
  };
}

/**
 * Props for the thing of that name.
 * @param {Table} table @param {string} name @param {string} label
 * @param {{page?: Page, copy?: number}} [more] `page` is read while the thing is not lit.
 * @returns {Props}
 */
export function thing(table, name, label, { page, copy } = {}) {
  const props = table.target(name, label, copy);
  if (!props.onclick) return page ? { ...props, ...readable(table, label, page, name) } : props;
  /** @param {Event} event */
  const press = (event) => {
    table.memory.reading = null;
    props.onclick(event);
  };
  return {
    ...props,
    onclick: press,
    onkeydown: (/** @type {KeyboardEvent} */ event) => isPress(event) && !event.repeat && press(event),
  };
}

/** Closes the reader, and puts down what was picked up. @param {Table} table */
export function putAway({ memory, putDown }) {
  memory.reading = null;
  putDown();
}
