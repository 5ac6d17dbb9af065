/** A card in its three sizes: a chip, a face, and the page that the reader shows. */

import { h } from "/client/kit.js";
import { figure, hasIcon, icon, signed, times } from "./icons.js";
import { kept } from "./scenes/kept.js";
import { say, sayIn, sayParts } from "./texts.js";
import { themesOf } from "./themes.js";
import { readable, thing } from "./things.js";
import { AGES } from "./view.js";
import { hyphenated } from "./words/hyphens.js";
import { KIND_NAMES } from "./words/kinds.js";

/** @import { Action, Child, Props } from "/client/kit.js" */
/** @import { Card, Table } from "./view.js" */

const UNITS = ["infantry", "cavalry", "artillery"];
/** A face prints a name of more letters smaller. */
const LONG_NAME = 24;
const HEADING_LETTERS = 20;
// Translators: stands before the cost on a card, and has room for six letters.
const PAY = sayIn("cost", "pay");

/** @type {Record<string, string>} */
const ACTION_ICONS = {
  population: "worker",
  develop: "science",
  stage: "wonder",
  lab: "construction",
  pool: "strength",
};

/** The name without its age, which the card shows by itself. */
export const shortName = kept(
  (/** @type {Card} */ card) => hyphenated(card.name.replace(new RegExp(`\\s${AGES[card.age]}$`), "")),
  ({ name, age }) => `${name} ${age}`,
);

/** @param {Card} card */
const tooltip = ({ name, text }) => say("{name}: {text}", { name, text });

/** The class that gives a card its colour. @param {Card} card */
export const tint = (card) => `tta-kind-${card.kind}`;

/** @param {Card} card */
export function emblem({ id, kind, branch, permits, effects }) {
  if (hasIcon(id)) return icon(id);
  if (kind === "action") {
    const deed = permits?.[0].kinds?.[0] ?? permits?.[0].action ?? effects?.[0].do ?? kind;
    return icon(ACTION_ICONS[deed] ?? (hasIcon(deed) ? deed : kind));
  }
  return icon(branch ?? (kind === "bonus" ? "defence" : kind));
}

/** What a card is good for, in a few figures. @param {Card} card @returns {Child} */
export function gist(card) {
  const { gives = {}, effects = [], permits = [], army, defence, colonisation = 0, kind } = card;
  if (army) return [UNITS.map((unit) => times(army[unit], () => icon(unit))), figure("strength", signed(army.bonus))];
  if (defence) return [figure("defence", defence), figure("colonisation", colonisation)];
  const lasting = Object.entries(gives)
    .toSorted(([one], [other]) => Number(other.endsWith("actions")) - Number(one.endsWith("actions")))
    .filter(([stat]) => hasIcon(stat))
    .map(([stat, amount]) => figure(stat, amount < 0 ? signed(amount) : amount));
  if (kind === "action") {
    const gains = effects.filter((effect) => hasIcon(effect.do) && effect.amount && !effect.per);
    const [{ action, discount } = { action: "" }] = permits;
    const terms = discount ? [figure(action === "develop" ? "science" : "resources", signed(-discount))] : [];
    lasting.push(...terms, ...gains.map((effect) => figure(effect.do, signed(effect.amount ?? 0))));
  }
  if (lasting.length && kind !== "leader") return lasting.slice(0, 4);
  return [...lasting, ...themesOf(card).map(icon)].slice(0, 3);
}

/** @param {Card} card */
function costsOf(card) {
  return [
    card.science !== undefined && figure("science", card.science),
    card.build && figure("resources", card.build),
    card.stages && figure("resources", card.stages.join("·")),
    card.military_actions && figure("military_actions", card.military_actions),
  ].filter(Boolean);
}

/** @param {Card} card @param {Props} props @param {Child} [note] */
export function face(card, props, note) {
  const { title, upper, costs } = printOf(card);
  return h(
    "div.tta-card",
    { title, ...props, class: [tint(card), props.class].flat() },
    upper,
    note ? h("div.tta-note", null, note) : costs,
  );
}

/** @type {WeakMap<Card, ReturnType<typeof print>>} */
const prints = new WeakMap();

/** @param {Card} card */
function printOf(card) {
  const printed = prints.get(card) ?? print(card);
  prints.set(card, printed);
  return printed;
}

/** @param {Card} card */
function print(card) {
  const costs = costsOf(card);
  const upper = [
    h(
      "div.tta-art",
      null,
      h("span.tta-age", null, AGES[card.age]),
      emblem(card),
      card.kind === "action" && h("span.tta-once", null, icon("action")),
    ),
    h("div.tta-name", { class: card.name.length > LONG_NAME && "tta-long" }, shortName(card)),
    h("div.tta-gist", null, gist(card)),
  ];
  const foot =
    costs.length > 0 && h("div.tta-costs", null, costs.length < 2 && !card.stages && h("small", null, PAY), costs);
  return { title: tooltip(card), upper, costs: foot };
}

/** @param {Card} card @param {Props} props @param {Child} [more] */
export const chip = (card, props, more) =>
  h(
    "div.tta-chip",
    { title: tooltip(card), ...props, class: [tint(card), props.class].flat() },
    h("span.tta-seal", null, emblem(card)),
    h("span", null, shortName(card)),
    more,
  );

/** @param {number} age */
export const back = (age) =>
  h("span.tta-back", { role: "img", "aria-label": say("A card of age {age}", { age: AGES[age] }) }, AGES[age]);

/** @param {Card} card */
export function cardPage(card, isHeaded = true) {
  const { science, revolution, build, stages, military_actions: actions } = card;
  const costs = [
    science !== undefined && sayParts("Develop {cost}", { cost: figure("science", science) }),
    revolution !== undefined && sayParts("By revolution {cost}", { cost: figure("science", revolution) }),
    build !== undefined && sayParts("Build {cost}", { cost: figure("resources", build) }),
    stages && sayParts("Stages {cost}", { cost: figure("resources", stages.join(" · ")) }),
    actions !== undefined && sayParts("Play {cost}", { cost: figure("military_actions", actions) }),
  ];
  const subtitle = say("{kind}, age {age}", { kind: KIND_NAMES[card.branch ?? card.kind], age: AGES[card.age] });
  return [
    isHeaded
      ? h(
          "header.tta-heading",
          { class: tint(card) },
          emblem(card),
          h("div", null, h("h3", null, hyphenated(card.name, HEADING_LETTERS)), h("span", null, subtitle)),
        )
      : h("p.soft", null, subtitle),
    h("p", null, card.text),
    h(
      "p.tta-terms",
      null,
      costs.map((cost) => cost && h("span", null, cost)),
    ),
  ];
}

/** @param {Table} table @param {Card} card */
export const toRead = (table, card) => readable(table, card.name, () => cardPage(card));

/**
 * Props for a card that actions may name.
 * @param {Table} table @param {string} name @param {Card} card @param {{label?: string, copy?: number}} [more]
 * @returns {Props}
 */
export function cardThing(table, name, card, { label = card.name, copy } = {}) {
  const actions = table.leadsTo(name);
  // What can only be torn down is not worth drawing the eye to.
  const isQuiet = actions.length > 0 && actions.every(({ type }) => type === "destroy");
  const page = () => cardPage(card);
  const isElsewhere = table.staged.has(name) && copy === undefined;
  return {
    ...(isElsewhere ? readable(table, label, page) : thing(table, name, label, { page, copy })),
    class: [table.news.has(name) && "tta-new", isQuiet && "tta-quiet"],
  };
}

/** What an action costs, as figures. @param {Action} action */
export function price({ info }) {
  const { pool = 0, resources = 0, ...others } = info?.cost ?? {};
  return Object.entries({ ...others, resources: resources + pool })
    .filter(([, amount]) => amount)
    .map(([name, amount]) => figure(name, amount));
}
