/** A first match, dealt in turns so that there is time to read. It has the game's own numbers. */

import { say } from "../texts.js";
import { hasStep, isOffered } from "../view.js";

/** @import { Lesson } from "/client/kit.js" */

export const options = { pace: "turns" };

/** @type {Lesson[]} */
export const lessons = [
  {
    id: "goal",
    title: say("Raise an army, win battles"),
    text: say(
      "In each round you recruit two piles of cards as your army, and it fights four battles for points. With four players the match ends once somebody has 9 points, and the highest score wins.",
    ),
  },
  {
    id: "cards",
    title: say("What makes a pile good"),
    text: say(
      "Colours are peoples, and each people fights its own battle. A card's number is its strength, and a chief doubles his people. Gold-edged mercenaries can join any battle. “What the cards do”, under the board, has them all.",
    ),
  },
  {
    id: "desertion",
    title: say("Cancel a card"),
    text: say(
      "Cards fall on the piles lap by lap, and nobody can recruit a pile until the start card turns up. After each lap you may spend a red cross, your desertion card, to cancel a pile's top card. You have only two a round, so it often pays to save them for a rival's pile.",
    ),
    when: (sight) => isOffered(sight, "plan_desertions"),
    about: ".orc-middle",
  },
  {
    id: "recruitment",
    title: say("Recruit two piles"),
    text: say(
      "The start card is up, so each of your two flags, the recruitment cards, can recruit a pile, with all that still falls on it. Recruit early and you gamble; recruit late and the best are gone. If a rival beats you to a pile, your flag comes back.",
    ),
    when: (sight) => isOffered(sight, "plan_recruitments"),
    about: ".orc-middle",
  },
  {
    id: "wizard",
    title: say("You are the wizard"),
    text: say(
      "In this round you have no army. Name a champion, and you score whatever the champion scores. Look for strength in several peoples, and for a player who is not about to win.",
    ),
    when: (sight) => isOffered(sight, "name_champion"),
  },
  {
    id: "champion",
    title: say("The wizard's champion"),
    text: say(
      "One player in each round is the wizard, who has no army and scores whatever a chosen champion scores. The champion loses nothing by it. The role passes on every round.",
    ),
    when: ({ view, seat }) => view.champion !== null && view.wizard !== seat,
  },
  {
    id: "spy",
    title: say("Spies"),
    text: say(
      "Before the war, each spy takes one card from a rival's army. A chief is often the best prize. Beware of a second giant: two giants quarrel, and both leave.",
    ),
    when: (sight) => isOffered(sight, "demand") || sight.log.some(({ type }) => type === "card_taken"),
  },
  {
    id: "order",
    title: say("Choose the order of battle"),
    text: say(
      "The wizard says which people fights next. The first two battles are worth 1 point and the last two are worth 2, so keep your champion's best peoples for the end.",
    ),
    when: (sight) => isOffered(sight, "name_people"),
    about: ".orc-peoples",
  },
  {
    id: "battle",
    title: say("How a battle is scored"),
    text: say(
      "All your cards of the fighting people form your stack, and the strongest stack scores. A round's battles are worth 1, 1, 2 and 2 points. All who tie score in full.",
    ),
    when: ({ view, log }) => view.fighting !== null || log.some(({ type }) => type === "stacks_turned"),
    about: ".orc-peoples",
  },
  {
    id: "mercenaries",
    title: say("Add mercenaries"),
    text: say(
      "Each mercenary fights once, so spend them where they win. Rivals see how many you add, but not which. A war machine counts 9 beside a goblin, and 0 without one.",
    ),
    when: (sight) => isOffered(sight, "hire"),
    about: ".orc-own",
  },
  {
    id: "commando",
    title: say("Send a commando"),
    text: say(
      "Your commando removes one random card from a rival's troops or mercenaries. You can also pass, and keep it for a later battle of this round.",
    ),
    when: (sight) => isOffered(sight, "raid"),
  },
  {
    id: "live",
    title: say("The live deal"),
    text: say(
      "A match can also be set up with the pace Live. Only there do cards fall on a timer: the first touch recruits a pile, and a flag that comes second is lost. To cancel a card, touch your red cross and then the pile. After the last card, a countdown gives you a last chance.",
    ),
    when: (sight) => sight.view.round > 1 || hasStep(sight, "getting_ready"),
  },
];
