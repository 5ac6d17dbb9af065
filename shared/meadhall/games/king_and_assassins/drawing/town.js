/** The streets, roofs and gates. */

import { h } from "/client/kit.js";
import { say } from "./texts.js";

/** @import { Props } from "/client/kit.js" */
/** @import { Gate, Square } from "./view.js" */

export const SIZE = 60;
export const MARGIN = 20;

const SIDES = { north: [-1, 0, 0], east: [0, 1, 90], south: [1, 0, 180], west: [0, -1, 270] };

/** As x and y. @param {Square} square */
export const centreOf = ([row, column]) => [(column + 0.5) * SIZE, (row + 0.5) * SIZE];

/** Some may lie outside the town. @param {Square} square @returns {Square[]} */
export const beside = ([row, column]) => Object.values(SIDES).map(([down, right]) => [row + down, column + right]);

/** @param {string[]} terrain */
export function townArt(terrain) {
  const [width, height] = [terrain[0].length * SIZE, terrain.length * SIZE];
  const squares = terrain.flatMap((line, row) => [...line].map((_, column) => [row, column]));
  const roofs = squares.filter(([row, column]) => terrain[row][column] === "#");
  /** @param {number[][]} some */
  const outline = (some) =>
    some.map(([row, column]) => `M${column * SIZE} ${row * SIZE}h${SIZE}v${SIZE}h${-SIZE}z`).join("");
  const eaves = roofs.flatMap(([row, column]) =>
    Object.values(SIDES)
      .filter(([down, right]) => terrain[row + down]?.[column + right] !== "#")
      .map(([down, right]) => {
        const [x, y] = centreOf([row + down / 2, column + right / 2]);
        return down ? `M${x - SIZE / 2} ${y}h${SIZE}` : `M${x} ${y - SIZE / 2}v${SIZE}`;
      }),
  );
  return h(
    "g",
    { "aria-hidden": true },
    patterns(),
    h("rect.ka-wall", { x: -MARGIN, y: -MARGIN, width: width + 2 * MARGIN, height: height + 2 * MARGIN, rx: 12 }),
    h("rect", { width, height, fill: "url(#ka-cobbles)" }),
    h("path.ka-shade", { d: outline(roofs), transform: "translate(5 7)" }),
    h("path", { d: outline(roofs), fill: "url(#ka-tiles)" }),
    h("path.ka-grid", { d: outline(squares) }),
    h("path.ka-eaves", { d: eaves.join("") }),
    terrain.map((_, row) => h("text.ka-rule", { x: -MARGIN / 2, y: (row + 0.5) * SIZE }, row)),
    [...terrain[0]].map((_, column) => h("text.ka-rule", { x: (column + 0.5) * SIZE, y: -MARGIN / 2 }, column)),
  );
}

function patterns() {
  const stones = [
    [2, 2, 15],
    [20, 2, 8],
    [1, 12, 8],
    [12, 12, 16],
    [3, 22, 11],
    [17, 22, 11],
  ];
  return h(
    "defs",
    null,
    h(
      "pattern",
      { id: "ka-cobbles", width: 30, height: 30, patternUnits: "userSpaceOnUse" },
      h("rect.ka-street", { width: 30, height: 30 }),
      stones.map(([x, y, width]) => h("rect.ka-cobble", { x, y, width, height: 7, rx: 3 })),
    ),
    h(
      "pattern",
      { id: "ka-tiles", width: 15, height: 20, patternUnits: "userSpaceOnUse" },
      h("rect.ka-roof", { width: 15, height: 20 }),
      h("path.ka-tile", { d: "M0 2a7.5 8 0 0 0 15 0M-7.5 12a7.5 8 0 0 0 15 0a7.5 8 0 0 0 15 0" }),
    ),
  );
}

/** Where a gate stands: just beyond its square. @param {Gate} gate @returns {Square} */
export const gatehouse = ({ square, side }) => [square[0] + SIDES[side][0] * 0.9, square[1] + SIDES[side][1] * 0.9];

/** The gatehouse, and an arrow into it. @param {Gate} gate @param {Props} props */
export function gateArt(gate, props) {
  return h(
    "g.ka-gate",
    {
      ...props,
      transform: `translate(${centreOf(gatehouse(gate))})`,
      "aria-label": say("A gate at ({r}, {c})", { r: gate.square[0], c: gate.square[1] }),
    },
    h("path.ka-way", { d: "M-10 50 0 39 10 50M-10 62 0 51 10 62", transform: `rotate(${SIDES[gate.side][2]})` }),
    h("path.ka-tower", { d: "M-25 24v-46h10v7h10v-7h10v7h10v-7h10v46z" }),
    h("path.ka-door", { d: "M-12 24V5a12 12 0 0 1 24 0v19z" }),
    h("path.ka-bars", { d: "M-6-5v14M0-7v16M6-5v14M-12 3h24" }),
  );
}
