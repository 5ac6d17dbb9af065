/** The guided first match. */

import { say } from "./texts.js";

/** @import { Lesson } from "/client/kit.js" */
/** @import { Sight } from "./view.js" */

/** @param {string} type @returns {(sight: Sight) => boolean} */
const offered = (type) => (sight) => sight.match.actions.some((action) => action.type === type);

/** @type {Lesson[]} */
export const lessons = [
  {
    id: "goal",
    title: say("Be strongest on the land"),
    text: say(
      "Longships carry your Vikings to three strips of land, A, B and C. When the ships run out, each strip pays its two strongest players. After the last such invasion, the most points win.",
    ),
    about: ".wa-head",
  },
  {
    id: "guest",
    title: say("An invitation"),
    text: say(
      "A rival's ship has a place in your colour. You may put a Viking there, but the rival chooses where the ship docks.",
    ),
    when: offered("join"),
    about: ".wa-slip",
  },
  {
    id: "boarding",
    title: say("Man your ship"),
    text: say(
      "Each turn brings you a ship. Touch the places that your Vikings should take; a marked one is kept for its colour. Your supply must last the whole invasion, so you may leave places empty.",
    ),
    when: offered("board"),
    about: ".wa-slip",
  },
  {
    id: "docking",
    title: say("Dock"),
    text: say(
      "Touch a lit berth, then choose which way round the ship lies. Each Viking will land on a space beside its place.",
    ),
    when: offered("dock"),
  },
  {
    id: "terrain",
    title: say("What the land gives"),
    text: say(
      "A forest scores at once, and a stone circle gives a card. A village makes its Viking count for more. Wheat scores at every scoring, and its Viking stays. Touch an unlit space to read it.",
    ),
    when: offered("dock"),
  },
  {
    id: "landing",
    title: say("Go ashore"),
    text: say("Between two strips a Viking chooses its side. Landing on a rival's Viking starts a fight."),
    when: offered("land"),
  },
  {
    id: "presence",
    title: say("Presence"),
    text: say(
      "The head of each strip shows its two prizes and everybody's presence on it, which is their strength. Touch a head to see who leads there.",
    ),
    when: ({ view, seat }) => Object.values(view.land).some((viking) => viking.seat === seat),
    about: ".wa-head",
  },
  {
    id: "attack",
    title: say("You attack"),
    text: say(
      "The defender either yields the space, or holds it by giving up Vikings from Valhalla. An Axe makes holding dearer. Whoever loses goes to Valhalla.",
    ),
    when: offered("attack"),
    about: ".wa-slip",
  },
  {
    id: "defence",
    title: say("Hold or yield"),
    text: say(
      "To hold the space you pay with Vikings from Valhalla, fewer with a Shield. If you yield, your Viking goes to Valhalla instead. With nobody there, you must yield, and are not asked.",
    ),
    when: offered("yield"),
    about: ".wa-slip",
  },
  {
    id: "valhalla",
    title: say("Valhalla and Asgard"),
    text: say(
      "Losing a fight has its reward. The more Vikings you have in Valhalla, the more come from Asgard, your reserve, for the next invasion. At the very end Valhalla also pays like a strip.",
    ),
    when: ({ view, log }) =>
      view.invasion > 1 || log.some(({ type }) => ["space_held", "space_yielded"].includes(type)),
    about: ".wa-valhalla",
  },
  {
    id: "trade",
    title: say("Cards for Vikings"),
    text: say(
      "Before you draw your ship, you may give up cards for a Viking from Asgard. To keep your cards, touch the ships.",
    ),
    when: offered("trade"),
    about: ".wa-hand",
  },
  {
    id: "scoring",
    title: say("The scoring"),
    text: say(
      "Everybody now picks cards in secret. A Tribute scores for your Vikings on its terrain, and a Banner adds presence on one strip. Cards that you do not play stay in your hand.",
    ),
    when: offered("play_cards"),
    about: ".wa-hand",
  },
];
