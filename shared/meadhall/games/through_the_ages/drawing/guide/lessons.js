/** A guided first match: the second edition, against one bot. */

import { say } from "../texts.js";

/** @import { Lesson } from "/client/kit.js" */
/** @import { Player, Sight } from "../view.js" */

export const options = { edition: 2 };

/** @param {...string} types */
const asked =
  (...types) =>
  (/** @type {Sight} */ { match }) =>
    Boolean(match.decision) && types.includes(match.steps[0]?.type);

/** In the learner's action phase, from that round on. @param {number} round @param {(me: Player) => unknown} [holds] */
const acting =
  (round, holds = () => true) =>
  (/** @type {Sight} */ sight) =>
    asked("acting")(sight) && sight.view.round >= round && Boolean(holds(sight.view.players[sight.seat ?? 0]));

/** @type {Lesson[]} */
export const lessons = [
  {
    id: "goal",
    title: say("The most culture wins"),
    text: say(
      "You lead a civilisation through about twenty rounds. Food lets it grow, resources let it build, science brings better things to build, and strength protects it. Only culture counts at the end.",
    ),
    about: ".tta-meters",
  },
  {
    id: "signs",
    title: say("Read the signs"),
    text: say(
      "The star is culture, the flask science, the apple food, the crate resources and the sword strength. Discs are civil actions, which most moves cost, and diamonds are military actions. Both come back every turn.",
    ),
    about: ".tta-meters",
  },
  {
    id: "row",
    title: say("Take cards"),
    text: say(
      "A card costs the civil actions shown under it, and gets cheaper as the row slides. An hourglass marks those about to leave. In this round you only take cards: a green leader or a purple wonder is a good start. Touch one to read it.",
    ),
    when: acting(1),
    about: ".tta-market",
  },
  {
    id: "politics",
    title: say("Politics come first"),
    text: say(
      "Each turn opens with one political action, or a pass. Preparing an event from your military hand scores its age in culture (I is 1) and reveals an earlier event. Many events reward the strongest and hurt the weakest.",
    ),
    when: asked("politics"),
    about: ".tta-hands",
  },
  {
    id: "workers",
    title: say("Put workers to work"),
    text: say(
      "Each worker on a card yields what the card shows, every turn. Touch a card to build there: that takes an action, resources and an unused worker. “+ Population” gets you another worker for food. A third mine is a good start.",
    ),
    when: acting(2),
    about: ".tta-works",
  },
  {
    id: "ending",
    title: say("The end of your turn"),
    text: say(
      "You then score your culture and science rates, produce, and feed your people; this forecast shows it beforehand. Unspent civil actions are lost. Unspent military actions draw military cards, three at most.",
    ),
    when: (sight) => acting(2, (me) => me.civil_actions_left <= 1)(sight) || acting(3)(sight),
    about: ".tta-forecast",
  },
  {
    id: "hand",
    title: say("Play your cards"),
    text: say(
      "A card in your hand does nothing until you play it, for a civil action. A technology also costs science. Then build on it, or upgrade a worker to it for the difference in cost. A wonder is built stage by stage.",
    ),
    when: acting(3, (me) => me.civil_hand.length || me.unfinished_wonder),
    about: ".tta-hands",
  },
  {
    id: "culture",
    title: say("Where culture comes from"),
    text: say(
      "Temples, libraries, theaters and many wonders and leaders raise your culture rate, which you score every turn. Touch Culture, or any figure beside it, to see its sources. Build up your economy first, and culture after it.",
    ),
    when: acting(4),
    about: ".tta-meters",
  },
  {
    id: "happiness",
    title: say("Keep your people happy"),
    text: say(
      "As the yellow bank empties, your people eat more and need happy faces, as from temples. Each missing face makes a worker discontent. More discontent than unused workers is an uprising: you score and produce nothing.",
    ),
    when: acting(2, (me) => me.happiness_required > me.ratings.happiness.value),
    about: ".tta-yellow",
  },
  {
    id: "corruption",
    title: say("Do not hoard"),
    text: say(
      "Stored food and resources are tokens from your blue bank. When it runs low, corruption takes resources every turn. Spend them, or upgrade: a token on a better farm or mine is worth more.",
    ),
    when: acting(2, (me) => me.forecast.corruption),
    about: ".tta-blue",
  },
  {
    id: "strength",
    title: say("Strength and attacks"),
    text: say(
      "Units cost military actions, and a tactic adds a bonus for each full army. An aggression hits a weaker rival at once, unless their military cards close the gap. A war is fought a turn later, and the stronger side wins.",
    ),
    when: (sight) => asked("defending")(sight) || acting(5)(sight),
    about: ".tta-tabs",
  },
  {
    id: "colony",
    title: say("A territory is auctioned"),
    text: say(
      "The highest bidder gets it as a colony, and must then send a force as large as the bid: at least one unit, plus any bonus cards. The units sent are lost, so mind the strength that you have left.",
    ),
    when: asked("bidding"),
    about: ".tta-stage",
  },
  {
    id: "choice",
    title: say("A choice for you"),
    text: say(
      "Events, attacks and your hand limit can put a choice to you, even in a rival's turn. This frame holds all that you can choose from. You may keep as many military cards as you have military actions.",
    ),
    when: (sight) =>
      Boolean(sight.match.decision) &&
      !asked("acting", "politics", "bidding", "colonising", "defending")(sight) &&
      sight.match.steps[0]?.seat === sight.seat,
    about: ".tta-stage",
  },
  {
    id: "age",
    title: say("A new age"),
    text: say(
      "An age ends when its last card is dealt. When age I ends, everybody loses two yellow tokens, and their hand cards, leader and unfinished wonder of age A. The end of age II does the same to age I, and so on.",
    ),
    when: ({ view }) => view.age >= 2 || (view.age === 1 && view.civil_deck.length < 8),
    about: ".tta-timeline",
  },
  {
    id: "final",
    title: say("The final scoring"),
    text: say(
      "After age III comes one last round. Then every event of age III that is still in an event deck scores for everybody, so prepare those that suit you. The most culture wins.",
    ),
    when: ({ view }) => view.age >= 3,
    about: ".tta-politics",
  },
];
