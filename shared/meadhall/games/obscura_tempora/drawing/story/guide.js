/** A first match, for two. An opening hand gives every phase something to do. It has the game's own numbers. */

import { say } from "../texts.js";
import { offered, stepOf } from "../view.js";

/** @import { Lesson } from "/client/kit.js" */
/** @import { BareSight } from "../view.js" */

export const options = { opening_hand: 3 };

/** @param {...string} types @returns {(sight: BareSight) => boolean} */
const offering =
  (...types) =>
  (sight) =>
    types.some((type) => offered(sight, type).length > 0);

/** @type {Lesson[]} */
export const lessons = [
  {
    id: "goal",
    title: say("Be the first to grow rich"),
    text: say(
      "Your score is the money under your castle, towns and abbeys. Rivals see how many money cards you have, but not their worth. The first to reach the goal beside your name wins.",
    ),
    about: ".ot-own",
  },
  {
    id: "turn",
    title: say("A turn has four phases"),
    text: say(
      "You draw a card and may buy or trade more. Then you attack, draw your income, and build. The cards in your hand are called things: touch the ? on one to read it.",
    ),
    about: ".ot-turn",
  },
  {
    id: "buying",
    title: say("Buy or trade"),
    text: say(
      "A thing from the deck costs 2 florins, and you may buy three a turn. Early on it pays, since buildings earn in every turn. You may also offer a rival one card for another.",
    ),
    when: offering("end_reinforcements"),
    about: ".ot-business",
  },
  {
    id: "paying",
    title: say("There is no change"),
    text: say(
      "Pay coin by coin until the price is covered. A red number on a coin is what you would overpay. Spend from your towns first, since money in the castle is safe.",
    ),
    when: offering("pay"),
    about: ".ot-own",
  },
  {
    id: "trading",
    title: say("One card for another"),
    text: say(
      "A trade swaps one card for one of another kind. Hands are secret, so the partner may not hold the card wanted, and may always refuse.",
    ),
    when: offering("cancel_trade", "decline_trade"),
  },
  {
    id: "attacking",
    title: say("Attack"),
    text: say(
      "Red cards are weapons, and each is used once. Militia steal an open town's money, Saracens destroy it, a catapult breaks a wall, and a bishop takes an abbey. All but Saracens also defend, so you may want to keep one.",
    ),
    when: offering("end_attacks"),
  },
  {
    id: "loot",
    title: say("Hide your loot"),
    text: say("Loot counts as yours at once. Share it among your towns, and prefer one with a wall."),
    when: (sight) => Boolean(stepOf(sight, "placing_loot")) && offering("place_money")(sight),
  },
  {
    id: "income",
    title: say("Hide your income"),
    text: say(
      "Each castle, town, port, market and abbey draws you a money card, worth 0 to 5 florins. The castle is safe but takes one card a turn, so give it the best. The rest go under towns and abbeys.",
    ),
    when: (sight) => Boolean(stepOf(sight, "placing_income")) && offering("place_money")(sight),
    about: ".ot-business",
  },
  {
    id: "building",
    title: say("Build"),
    text: say(
      "Building is free. A town, abbey, port or market adds a card to each later income, and a wall keeps militia out. Ports, markets and walls need a town from an earlier turn.",
    ),
    when: offering("found", "improve"),
  },
  {
    id: "defending",
    title: say("You are attacked"),
    text: say(
      "The table shows what you would lose. Militia stop militia and Saracens; a catapult or a bishop stops its like. Defending spends the card, so you may let a small loss pass.",
    ),
    when: offering("give_way"),
    about: ".ot-business",
  },
  {
    id: "decks",
    title: say("The other ending"),
    text: say("The match also ends when a deck runs out for the second time. Then the richest player wins."),
    when: ({ view }) => view.round >= 3,
    about: ".ot-decks",
  },
];
