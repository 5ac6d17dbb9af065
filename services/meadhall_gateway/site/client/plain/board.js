/** The board of a game that has no drawing: its view, laid out. Its actions are buttons, by their labels. */

import { h, titled } from "/client/kit.js";
import { say } from "/client/lib/language.js";

/** @import { Child, Scene } from "/client/kit.js" */

/** A view is made of identifiers, which are the same in every language. @param {Scene} scene */
export function draw({ view, viewBySeat = [], names }) {
  const bySeat = viewBySeat.filter((name) => view[name]);
  const rest = Object.fromEntries(Object.entries(view).filter(([name]) => !bySeat.includes(name)));
  const seats = bySeat.length > 0 && seatTable(view, bySeat, names);
  return h("div.plain-board", { translate: "no" }, seats, (!seats || Object.keys(rest).length > 0) && shown(rest));
}

/** @param {any} view @param {string[]} fields @param {string[]} names @returns {Child} */
function seatTable(view, fields, names) {
  const heads = fields.map((field) => h("th", { scope: "col" }, titled(field)));
  const rows = names.map((name, seat) => {
    const cells = fields.map((field) => h("td", null, shown(view[field][seat])));
    return h("tr", null, h("th", { scope: "row" }, name), cells);
  });
  return h("div.by-seat", null, h("table", null, h("tr", null, h("td"), heads), rows));
}

/** @param {unknown} value */
const isSimple = (value) => value === null || typeof value !== "object";

/** @param {any} value @returns {Child} */
function shown(value) {
  if (value === null || value === undefined || (!isSimple(value) && !Object.keys(value).length)) return "–";
  if (typeof value === "boolean") return value ? say("yes") : say("no");
  if (isSimple(value)) return String(value);
  if (Array.isArray(value)) return shownList(value);
  const fields = Object.entries(value).sort(([, one], [, other]) => Number(isSimple(other)) - Number(isSimple(one)));
  return h(
    "dl",
    null,
    fields.map(([name, field]) => h("div", { key: name }, h("dt", null, titled(name)), h("dd", null, shown(field)))),
  );
}

/** @param {any[]} items @returns {Child} */
function shownList(items) {
  if (items.length > 2 && items.every((item) => item === "?")) return `${items.length} × ?`;
  const isMap = items.length > 2 && items.every((row) => typeof row === "string" && row.length === items[0].length);
  if (isMap && /[^\w\s-]/.test(items.join(""))) return h("pre", null, items.join("\n"));
  if (items.every(isSimple)) return items.map(shown).join(", ");
  if (items.some((item) => isSimple(item) || Array.isArray(item))) {
    return h(
      "ol",
      { start: 0 },
      items.map((item) => h("li", null, shown(item))),
    );
  }
  const columns = [...new Set(items.flatMap(Object.keys))];
  return h(
    "table",
    null,
    h(
      "tr",
      null,
      columns.map((name) => h("th", { scope: "col" }, titled(name))),
    ),
    items.map((item) =>
      h(
        "tr",
        null,
        columns.map((name) => h("td", null, shown(item[name]))),
      ),
    ),
  );
}
