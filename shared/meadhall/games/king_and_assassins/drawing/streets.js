/** The town with its figures, and what can be touched in it. */

import { h } from "/client/kit.js";
import { GATE, figureCard } from "./cards.js";
import { figureArt, figureName } from "./figures.js";
import { either, say } from "./texts.js";
import { MARGIN, SIZE, beside, centreOf, gateArt, gatehouse, townArt } from "./town.js";

/** @import { Action, Child } from "/client/kit.js" */
/** @import { Figure, Gate, Scene, Square } from "./view.js" */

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

/** @param {Scene} scene */
export function streets(scene) {
  const { terrain, gates, figures } = scene.view;
  const [width, height] = [terrain[0].length * SIZE, terrain.length * SIZE];
  return h(
    "svg.ka-town",
    {
      viewBox: `${-MARGIN} ${-MARGIN} ${width + 2 * MARGIN} ${height + 2 * MARGIN}`,
      role: "group",
      "aria-label": say("The town"),
    },
    townArt(terrain),
    gates.map((gate) => gateArt(gate, scene.readable(GATE))),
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
  );
}

/** Not by `translate`, which the client takes over while a piece glides. @param {Square} square */
function placed(square) {
  const [x, y] = centreOf(square);
  return { transform: `translate(${x}px, ${y}px)` };
}

const halo = () => h("rect.halo", { x: 3 - SIZE / 2, y: 3 - SIZE / 2, width: SIZE - 6, height: SIZE - 6, rx: 9 });

/** The empty squares beside the figure in hand. Those that are not lit are targets too, so a touch tells why.
 * @param {Scene} scene */
function steps({ view, picked, leadsTo, target }) {
  const mover = view.assassins_chosen && view.figures.find(({ id }) => id === picked[0]);
  if (!mover) return null;
  return beside(mover.square)
    .filter(([r, c]) => view.terrain[r]?.[c] && !view.figures.some(({ square }) => `${square}` === `${r},${c}`))
    .map((square) => {
      const [step] = leadsTo(`square ${square}`);
      const label = step?.label ?? say("The square ({r}, {c})", { r: square[0], c: square[1] });
      return h(
        "g.ka-step",
        { key: `${square}`, style: placed(square), ...target(`square ${square}`, label) },
        halo(),
        step && [h("circle", { r: 14 }), h("text", null, step.info.cost)],
      );
    });
}

/** Above the figures, since one may stand on the gatehouse. @param {Scene} scene @param {Gate} gate */
function wayOut(scene, gate) {
  const name = `gate ${gate.square}`;
  const king = scene.view.figures.find(({ id }) => id === "king");
  if (scene.picked[0] !== "king" || `${king?.square}` !== `${gate.square}`) return null;
  const escapes = scene.leadsTo(name);
  const props = scene.target(name, escapes[0]?.label ?? GATE.name);
  return h("g", { style: placed(gatehouse(gate)), ...props }, halo(), costBadge(escapes));
}

/** @param {Scene} scene @param {Figure} figure */
function figureView(scene, { id, kind, square }) {
  const isSecret = kind === "citizen" && Boolean(scene.view.assassins?.includes(id));
  const blows = scene.picked.length ? scene.leadsTo(id).filter((action) => action.info) : [];
  const label = blows.length
    ? String(either(blows.map((action) => action.label)))
    : describe({ id, kind, square }, isSecret);
  // While the player is asked, a touch plays or tells why not. At other times it reads.
  const reading = !scene.match.decision && { ...scene.readable(figureCard(id)), tabindex: -1 };
  return h(
    "g.ka-figure",
    { key: id, "data-piece": id, style: placed(square), ...scene.target(id, label), ...reading },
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
