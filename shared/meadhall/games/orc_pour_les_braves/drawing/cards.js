/** Army cards. Their size is that of the place where they lie. */

import { capitalised, h } from "/client/kit.js";
import { icon } from "./art.js";
import { say, sayIn } from "./texts.js";

/** @import { Child, Props } from "/client/kit.js" */
/** @import { Card, Kind, Sight } from "./view.js" */

/** By rank or kind, where the card's whole name is too long for its face. @type {Record<string, string>} */
const CAPTIONS = {
  soldier: sayIn("on a small card", "Soldier"),
  veteran: sayIn("on a small card", "Veteran"),
  chief: sayIn("on a small card", "Chief"),
  war_machine: sayIn("on a small card", "War machine"),
};

/** @param {Sight} sight @returns {Kind[]} */
const kinds = ({ catalogue }) => catalogue.kinds;

/** @param {Sight} sight @param {{kind: string}} card */
export const kindOf = (sight, card) => /** @type {Kind} */ (kinds(sight).find(({ id }) => id === card.kind));

/** @param {Sight} sight @param {{kind: string}} card */
export const cardName = (sight, card) => capitalised(kindOf(sight, card).name);

/** What the reader opens a card by. @param {Sight} sight @param {{kind: string}} card */
export const asRead = (sight, card) => ({ id: card.kind, name: cardName(sight, card) });

/** Props that make a card open in the reader. @param {Sight} sight @param {{kind: string}} card */
export const reading = (sight, card) => sight.readable(asRead(sight, card));

/** Whether the stack lacks what the catalogue says this kind needs. @param {Kind} kind @param {{kind: string}[]} stack */
export const isIdle = ({ needs }, stack) => Boolean(needs) && !stack.some(({ kind }) => kind === needs);

/** In the catalogue's order, which keeps each people together.
 * @template {{kind: string}} T @param {Sight} sight @param {T[]} cards */
export const sorted = (sight, cards) => kinds(sight).flatMap(({ id }) => cards.filter(({ kind }) => kind === id));

/** A card that is given its `stack` shows what it counts there.
 * @param {Sight} sight @param {{kind: string, id?: number, stack?: Card[]}} card @param {Props} [props] @param {Child} [over] */
export function cardView(sight, card, props, over) {
  const kind = kindOf(sight, card);
  const { id, family, strength, multiplier, needs } = kind;
  const name = cardName(sight, card);
  const rank = id.slice(family.length + 1);
  const isTroop = sight.catalogue.peoples.includes(family);
  const pictures = isTroop && rank !== "soldier" ? [family, rank] : [family === "mercenary" ? id : family];
  const worth = multiplier > 1 ? `×${multiplier}` : strength;
  const title = worth ? withStrength(id, { name, worth }) : name;
  const inStack = card.stack && isIdle(kind, card.stack) ? "0" : worth;
  const face = needs && !card.stack ? `${worth}*` : inStack;
  return h(
    "div.orc-card",
    { key: card.id, title, role: "img", "aria-label": title, ...props, class: [`orc-of-${family}`, props?.class] },
    icon(...pictures),
    h("b", null, family === "spy" ? say("#{number}", { number: rank }) : face || null),
    h("span.abridged", null, CAPTIONS[isTroop ? rank : id] ?? name),
    over,
  );
}

/** Props that make a card glide from its camp to another, or to a stack. @param {Sight} sight @param {Card} card */
export const piece = ({ view }, { id }) => ({ "data-piece": `card ${view.round} ${id}` });

/** @param {string} kind @param {{name: string, worth: string | number}} values */
const withStrength = (kind, values) =>
  kind === "war_machine"
    ? say("{name}, strength {worth} with a goblin", values)
    : say("{name}, strength {worth}", values);

/** A mercenary that lies face down. */
export const cardBack = () => h("div.orc-card.orc-back", { title: say("A hidden mercenary") }, icon("mercenary"));
