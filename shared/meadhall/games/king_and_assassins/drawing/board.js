/** King & Assassins: touch a figure, then where it goes or whom it strikes. */

import { h } from "/client/kit.js";
import { figureArt, figureName } from "./figures.js";
import { ledger } from "./ledger.js";
import { either, say, sayCount } from "./texts.js";
import { MARGIN, SIZE, centreOf, gateArt, gatehouse, townArt } from "./town.js";

/** @import { Action, Child, Touches } from "/client/kit.js" */
/** @import { Figure, Gate, Scene, Sight, Square } from "./view.js" */

/** @type {Record<string, (values: {cost: number}) => string>} */
const BADGES = {
  // Translators: These five badges have room for about seven letters.
  push: (values) => say("push {cost}", values),
  capture: (values) => say("seize {cost}", values),
  kill: (values) => say("kill {cost}", values),
  wound: (values) => say("wound {cost}", values),
  escape: (values) => say("leave {cost}", values),
};
const BADGE_LETTERS = 7;

/** @param {Action} action @param {Sight} sight @returns {Touches | null} */
export function touches(action, { view }) {
  switch (action.type) {
    case "choose_assassins":
      return [action.citizens];
    case "step":
      return [action.figure, `square ${action.to}`];
    case "push":
      return [action.figure, view.figures.find(({ square }) => `${square}` === `${action.to}`)?.id ?? ""];
    case "capture":
    case "kill":
      return [action.figure, action.target];
    case "wound":
      return [action.figure, "king"];
    case "escape":
      return ["king", `gate ${view.figures.find(({ id }) => id === "king")?.square}`];
    case "reveal":
      return [action.figure];
    default:
      return null;
  }
}

/** @param {Action} action */
export const confirms = (action) => ["choose_assassins", "reveal"].includes(action.type);

/** @param {Action} action */
export const staysPicked = (action) => (action.figure ? [action.figure] : []);

/** @param {Sight} _sight @param {number} seat */
export const seatNote = (_sight, seat) => [say("King"), say("Assassins")][seat];

/** @param {Scene} scene */
export function prompt({ view, picked, ready, catalogue, match }) {
  if (!view.assassins_chosen) {
    const count = catalogue.assassins - picked.length;
    if (!count) return say("Are these your assassins?");
    return sayCount(
      "Touch {count} citizen to be your secret assassin.",
      "Touch {count} citizens to be your secret assassins.",
      { count },
    );
  }
  if (picked.length > 1 && ready.length) return say("Choose what to do.");
  if (picked.length) return say("Each lit square shows its cost.");
  return match.actions.some((action) => action.info)
    ? say("Touch one of your figures.")
    : say("Your points are spent.");
}

/** @param {Scene} scene */
export function draw(scene) {
  const { terrain, gates, figures } = scene.view;
  const [width, height] = [terrain[0].length * SIZE, terrain.length * SIZE];
  return h(
    "div.ka",
    null,
    h(
      "svg.ka-town",
      {
        viewBox: `${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`,
        role: "group",
        "aria-label": say("The town"),
      },
      townArt(terrain),
      gates.map(gateArt),
      h("g.ka-trails", null, trails(scene)),
      h("g", null, steps(scene)),
      h(
        "g",
        null,
        figures
          .toSorted((one, other) => one.id.localeCompare(other.id, "en", { numeric: true }))
          .map((figure) => figureView(scene, figure)),
      ),
      gates.map((gate) => wayOut(scene, gate)),
    ),
    ledger(scene),
  );
}

/** @param {Square} square */
const placed = (square) => ({
  translate: centreOf(square)
    .map((length) => `${length}px`)
    .join(" "),
});

const halo = () => h("rect.halo", { x: 3 - SIZE / 2, y: 3 - SIZE / 2, width: SIZE - 6, height: SIZE - 6, rx: 9 });

/** The empty squares to which the figure in hand can step. @param {Scene} scene */
function steps(scene) {
  return scene.match.actions
    .filter((action) => action.type === "step" && scene.leadsTo(`square ${action.to}`).includes(action))
    .map(({ to, label, info }) =>
      h(
        "g.ka-step",
        { key: `${to}`, style: placed(to), ...scene.target(`square ${to}`, label) },
        halo(),
        h("circle", { r: 14 }),
        h("text", null, info.cost),
      ),
    );
}

/** Above the figures, since one may stand on the gatehouse. @param {Scene} scene @param {Gate} gate */
function wayOut(scene, gate) {
  const name = `gate ${gate.square}`;
  const escapes = scene.leadsTo(name);
  return (
    escapes.length > 0 &&
    h("g", { style: placed(gatehouse(gate)), ...scene.target(name, escapes[0].label) }, halo(), costBadge(escapes))
  );
}

/** @param {Scene} scene @param {Figure} figure */
function figureView(scene, { id, kind, square }) {
  const isSecret = kind === "citizen" && Boolean(scene.view.assassins?.includes(id));
  const blows = scene.picked.length ? scene.leadsTo(id).filter((action) => action.info) : [];
  const label = blows.length
    ? String(either(blows.map((action) => action.label)))
    : describe({ id, kind, square }, isSecret);
  return h(
    "g.ka-figure",
    { key: id, style: placed(square), ...scene.target(id, label) },
    h("title", null, label),
    halo(),
    figureArt(kind, id, { isSecret, wounds: scene.view.wounds }),
    costBadge(blows),
  );
}

/** @param {Figure} figure @param {boolean} isSecret */
function describe({ id, kind, square: [r, c] }, isSecret) {
  const values = { figure: figureName(id), r, c };
  if (kind === "assassin") return say("{figure}, an assassin, at ({r}, {c})", values);
  return isSecret
    ? say("{figure}, secretly an assassin, at ({r}, {c})", values)
    : say("{figure}, at ({r}, {c})", values);
}

/** @param {Action[]} actions @returns {Child} */
function costBadge(actions) {
  if (!actions.length) return null;
  const [{ type, info }] = actions;
  const words = actions.length > 1 ? say("choose") : BADGES[type](info);
  // Long words are narrowed. The badge cannot grow, since the next square may have one too.
  const transform = `scale(${Math.min(1, BADGE_LETTERS / words.length)} 1)`;
  return h(
    "g.ka-cost",
    null,
    h("rect", { x: -29, y: 11, width: 58, height: 19, rx: 9 }),
    h("text", { y: 21, transform }, words),
  );
}

/** Where figures have just come from, and where they fell. @param {Scene} scene */
function trails({ log, recent }) {
  /** @type {Map<string, Square>} */
  const squares = new Map();
  return log.map((event, index) => {
    if (event.type === "figures_placed") for (const [id, square] of event.squares) squares.set(id, square);
    const from = squares.get(event.to ? event.figure : event.target);
    if (event.to) squares.set(event.figure, event.to);
    if (!from || index < log.length - recent.length) return null;
    const start = centreOf(from);
    return event.to
      ? [h("path", { d: `M${start}L${centreOf(event.to)}` }), h("circle", { cx: start[0], cy: start[1], r: 5 })]
      : h("path.fallen", { d: `M${start}m-12-12l24 24m0-24l-24 24` });
  });
}
