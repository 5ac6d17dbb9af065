/** The four battles of a round: which are fought, and the stacks of this one. */

import { capitalised, h, seatClass } from "/client/kit.js";
import { icon } from "./art.js";
import { cardBack, cardView, piece, reading, sorted } from "./cards.js";
import { battleName, peopleName, shortName } from "./names.js";
import { battleCard, battlesOf } from "./story/battles.js";
import { sumOf, zerosOf } from "./sums.js";
import { say, sayCount, sayIn } from "./texts.js";
import { isOffered } from "./view.js";

/** @import { Child } from "/client/kit.js" */
/** @import { Camp, Card, Scene } from "./view.js" */

/** @param {Scene} scene */
export const peoplesView = (scene) =>
  h(
    "section.orc-peoples",
    { key: "peoples", "aria-label": say("The battles of this round") },
    scene.catalogue.peoples.map((/** @type {string} */ people) => peopleView(scene, people)),
  );

/** One that has fought opens its battle again. @param {Scene} scene @param {string} people */
function peopleView(scene, people) {
  const { view } = scene;
  const battle = battlesOf(scene).find((one) => one.round === view.round && one.people === people);
  return h(
    "div.orc-people",
    {
      class: [`orc-of-${people}`, view.fought.includes(people) && "orc-fought"],
      "aria-current": people === view.fighting,
      ...scene.target(`people ${people}`, battleName(people)),
      ...(battle && !isOffered(scene, "name_people") && scene.readable(battleCard(battle))),
    },
    icon(people),
    h(
      "div",
      null,
      h("b", null, capitalised(String(peopleName(people)))),
      h(
        "small",
        null,
        battle?.winners.length ? battle.winners.map((seat) => shortName(scene, seat)) : stateOf(scene, people),
      ),
    ),
  );
}

/** @param {Scene} scene @param {string} people */
function stateOf({ view, catalogue, leadsTo }, people) {
  if (view.fought.includes(people)) return sayIn("battle", "Fought");
  const count = catalogue.battle_points[view.fought.length];
  if (people === view.fighting) return sayCount("Now, for {count} point", "Now, for {count} points", { count });
  if (!leadsTo(`people ${people}`).length) return sayIn("battle", "To come");
  return sayCount("For {count} point", "For {count} points", { count });
}

/** Your own stack comes last, next to your camp. @param {Scene} scene */
export function fieldView(scene) {
  const { fighting, fought, camps } = scene.view;
  if (!fighting) return null;
  const seats = camps.map((_, index) => (index + (scene.seat ?? -1) + 1) % camps.length);
  const stacks = seats.map((seat) => stackView(scene, camps[seat], seat, fighting));
  const stake = sayCount("The {people} battle, for {count} point", "The {people} battle, for {count} points", {
    people: peopleName(fighting),
    count: scene.catalogue.battle_points[fought.length],
  });
  return h(
    "section.orc-field",
    { key: "field" },
    h("h3", { "data-in-view": true }, stake),
    stacks.some(Boolean) ? stacks : h("p", null, say("Nobody has such troops.")),
    prospect(scene),
  );
}

/** The sum that the mercenaries picked so far would make. @param {Scene} scene */
function prospect(scene) {
  const hire = scene.ready[0] ?? scene.match.actions.find(({ mercenaries }) => mercenaries?.length === 0);
  if (hire?.type !== "hire") return null;
  const hired = hire.mercenaries.map((/** @type {string} */ kind) => ({ kind }));
  const stack = sorted(scene, [...scene.view.camps[Number(scene.seat)].troops, ...hired]);
  return h(
    "p.orc-prospect",
    { role: "status" },
    h("b", null, say("Your strength: {sum}", { sum: sumOf(scene, stack, hire.info.strength) })),
    zerosOf(scene, stack).map((why) => h("small", null, why)),
  );
}

/** @param {Scene} scene @param {Camp} camp @param {number} seat @param {string} people */
function stackView(scene, camp, seat, people) {
  const stack = [...camp.troops, ...(camp.hired ?? [])];
  /** @param {Card} card */
  const faceUp = (card) =>
    cardView(
      scene,
      { ...card, stack },
      { ...piece(scene, card), ...(!isOffered(scene, "raid") && reading(scene, card)) },
    );
  const hired = camp.hired?.map(faceUp) ?? Array.from({ length: camp.mercenary_backs ?? 0 }, cardBack);
  const troops = sorted(scene, camp.troops).map(faceUp);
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
    : sayCount("{count} {people} card", "{count} {people} cards", { count, people: peopleName(back) });
