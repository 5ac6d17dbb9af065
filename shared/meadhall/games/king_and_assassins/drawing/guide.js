/** The guided first match. Each side has lessons of its own. */

import { say } from "./texts.js";
import { ASSASSIN_SEAT, KING_SEAT } from "./view.js";

/** @import { Lesson } from "/client/kit.js" */
/** @import { Sight } from "./view.js" */

/** @param {string} type @returns {(sight: Sight) => boolean} */
const offered = (type) => (sight) => sight.match.actions.some((action) => action.type === type);

/** @param {number} seat @param {(sight: Sight) => boolean} holds @returns {(sight: Sight) => boolean} */
const playing = (seat, holds) => (sight) => sight.seat === seat && holds(sight);

export const seats = [KING_SEAT, ASSASSIN_SEAT];

/** @type {Lesson[]} */
export const lessons = [
  {
    id: "goal",
    title: say("A walk through the town"),
    text: say(
      "The crowned king wins by passing either castle gate before the last round ends. Assassins hide among the citizens, and win by killing him or holding him up.",
    ),
    about: ".ka-gate",
  },
  {
    id: "guard",
    title: say("Bring the king home"),
    text: say("You lead the king and his knights. Only your rival knows which citizens are the assassins."),
    when: playing(KING_SEAT, () => true),
    about: ".ka-town :is(.ka-king, .ka-knight)",
  },
  {
    id: "plot",
    title: say("Stop the king"),
    text: say(
      "You lead the citizens, and secretly make some of them assassins. Kill the king, or keep him from the castle gates until the last round ends. Citizens near his way make good assassins.",
    ),
    when: playing(ASSASSIN_SEAT, () => true),
    about: ".ka-town",
  },
  {
    id: "points",
    title: say("Action points"),
    text: say(
      "Each round a card gives action points (AP) to the king, to the knights together and to the citizens together. Every step and every blow spends some.",
    ),
    when: offered("end_turn"),
    about: ".ka-card",
  },
  {
    id: "steps",
    title: say("Moving"),
    text: say(
      "Touch a figure, then a lit square beside it; the number is the cost. The red squares are roofs, where the king never goes. Undo takes a step back.",
    ),
    when: offered("step"),
    about: ".ka-town",
  },
  {
    id: "haste",
    title: say("Make way for the king"),
    text: say(
      "The king has few points to spare, so move him in nearly every round. First step a knight out of his way, and keep the others between him and the citizens.",
    ),
    when: playing(KING_SEAT, offered("step")),
    about: ".ka-town .ka-king",
  },
  {
    id: "ending",
    title: say("Ending the turn"),
    text: say("When you have done enough, end the turn with the button below. Points that you do not spend are lost."),
    when: ({ view, seat }) =>
      seat === KING_SEAT
        ? view.points.knights < (view.card?.knights ?? 0)
        : view.points.citizens < (view.card?.citizens ?? 0),
  },
  {
    id: "trails",
    title: say("What has moved"),
    text: say(
      "Dotted trails show where figures have just come from, and a cross where one was lost. The log names a square by its row, then its column.",
    ),
    when: ({ view }) => view.round > 1,
    about: ".ka-town",
  },
  {
    id: "push",
    title: say("Pushing"),
    text: say("A knight can step onto a citizen, who is pushed one square on. Touch the knight, then the citizen."),
    when: offered("push"),
  },
  {
    id: "capture",
    title: say("Shackles"),
    text: say(
      "This round's card shows shackles, so one knight may capture a citizen beside him. You are not told whether it was an assassin, but you win once all of them are gone.",
    ),
    when: offered("capture"),
    about: ".ka-shackles",
  },
  {
    id: "assassin",
    title: say("An assassin!"),
    text: say(
      "A revealed assassin climbs quickly, kills knights and wounds the king, who loses a heart each time. Bring a knight beside it, touch him, and touch the assassin to kill it.",
    ),
    when: playing(KING_SEAT, ({ view }) => view.revealed.length > 0),
    about: ".ka-town .ka-assassin",
  },
  {
    id: "reveal",
    title: say("Choose your moment"),
    text: say(
      "Only you see the daggers. To strike, touch an assassin and reveal it, then touch a knight or the king beside it. Knights can kill it from then on, so move decoys too, and wait until it is close.",
    ),
    when: offered("reveal"),
    about: ".ka-secret",
  },
  {
    id: "wound",
    title: say("Strike the king"),
    text: say("Touch your assassin, then the king. Each wound takes one of his hearts, and you win when he has none."),
    when: offered("wound"),
    about: ".ka-life",
  },
  {
    id: "gate",
    title: say("At the gate"),
    text: say("Touch the king, then the gate, to win."),
    when: offered("escape"),
    about: ".ka-gate",
  },
];
