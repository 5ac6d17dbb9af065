/** The four battles of a round: which are fought, the stacks of this one, and the outcome of the last. */

import { capitalised, h, seatClass } from "/client/kit.js";
import { icon } from "./art.js";
import { cardBack, cardRow, cardView, sorted } from "./cards.js";
import { shortName } from "./names.js";
import { say, sayCount, sayIn, termIn } from "./texts.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Camp, Scene } from "./view.js" */

const PEOPLES = new Map([
  ["orc", termIn("people", "orc")],
  ["dwarf", termIn("people", "dwarf")],
  ["skeleton", termIn("people", "skeleton")],
  ["barbarian", termIn("people", "barbarian")],
]);

/** The components may name other peoples. @param {string} people */
const nameOf = (people) => PEOPLES.get(people) ?? people;

/** @param {string} people */
const battleOf = (people) => say("The {people} battle", { people: nameOf(people) });

/** @param {Scene} scene */
export function peoplesView(scene) {
  const { view, catalogue, log } = scene;
  /** @param {string} people @returns {Child} */
  const state = (people) => {
    if (!view.fought.includes(people)) {
      const count = catalogue.battle_points[view.fought.length];
      if (people === view.fighting) return sayCount("Now, for {count} point", "Now, for {count} points", { count });
      if (!scene.leadsTo(`people ${people}`).length) return sayIn("battle", "To come");
      return sayCount("For {count} point", "For {count} points", { count });
    }
    /** @type {number[] | undefined} */
    const winners = log.findLast(({ battle }) => battle?.people === people)?.battle.winners;
    return winners?.length ? winners.map((seat) => shortName(scene, seat)) : sayIn("battle", "Fought");
  };
  return h(
    "section.orc-peoples",
    { key: "peoples", "aria-label": say("The battles of this round") },
    catalogue.peoples.map((/** @type {string} */ people) =>
      h(
        "div.orc-people",
        {
          class: [`orc-of-${people}`, view.fought.includes(people) && "orc-fought"],
          "aria-current": people === view.fighting,
          ...scene.target(`people ${people}`, battleOf(people)),
        },
        icon(people),
        h("div", null, h("b", null, capitalised(String(nameOf(people)))), h("small", null, state(people))),
      ),
    ),
  );
}

/** @param {Scene} scene */
export function fieldView(scene) {
  const { fighting, camps } = scene.view;
  if (!fighting) return null;
  const stacks = camps.map((camp, seat) => stackView(scene, camp, seat, fighting));
  return h(
    "section.orc-field",
    { key: "field" },
    h("h3", null, battleOf(fighting)),
    stacks.some(Boolean) ? stacks : h("p", null, say("Nobody has such troops.")),
  );
}

/** @param {Scene} scene @param {Camp} camp @param {number} seat @param {string} people */
function stackView(scene, camp, seat, people) {
  const hired =
    camp.hired?.map((card) => cardView(scene, card)) ?? Array.from({ length: camp.mercenary_backs ?? 0 }, cardBack);
  const troops = sorted(scene, camp.troops).map((card) => cardView(scene, card));
  /** @param {string} back @param {Child[]} cards */
  const part = (back, cards) => {
    const name = `stack ${seat} ${back}`;
    const label = scene.leadsTo(name)[0]?.label ?? countedBacks(back, cards.length);
    return cards.length > 0 && h("div.orc-cards", scene.target(name, label), cards);
  };
  return (
    troops.length + hired.length > 0 &&
    h(
      "div.orc-stack",
      { key: seat, class: seatClass(seat) },
      shortName(scene, seat),
      h("div.orc-parts", null, part(people, troops), part("mercenary", hired)),
    )
  );
}

/** @param {string} back @param {number} count */
const countedBacks = (back, count) =>
  back === "mercenary"
    ? sayCount("{count} mercenary card", "{count} mercenary cards", { count })
    : sayCount("{count} {people} card", "{count} {people} cards", { count, people: nameOf(back) });

/** @param {Scene} scene */
export function lastBattleView(scene) {
  const { view, recent } = scene;
  if (!view.last_battle) return null;
  const { people, stacks, winners } = view.last_battle;
  const heading = winners.length
    ? say("Just fought: the {people} battle", { people: nameOf(people) })
    : say("Just fought: the {people} battle, won by nobody", { people: nameOf(people) });
  return h(
    "section.orc-outcome",
    { key: "outcome", class: recent.some(({ type }) => type === "stacks_turned") && "orc-fresh" },
    h("h3", null, heading),
    stacks
      .toSorted((one, other) => other.strength - one.strength)
      .map(({ seat, cards, strength }) =>
        h(
          "div.orc-stack",
          { class: [seatClass(seat), winners.includes(seat) && "orc-won"] },
          shortName(scene, seat),
          cardRow(scene, sorted(scene, cards)),
          h(
            "b.orc-strength",
            null,
            winners.includes(seat) && h("small", null, sayIn("badge on the strongest stack", "wins"), " "),
            strength,
          ),
        ),
      ),
  );
}
