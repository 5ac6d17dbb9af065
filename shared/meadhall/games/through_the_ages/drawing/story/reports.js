/** Each scoring, explained from the log: a conflict, a card that gives culture, a turn, and the final events. */

import { h } from "/client/kit.js";
import { say } from "../texts.js";
import { editionOf } from "../view.js";
import { outcome } from "../words/fights.js";
import { finalScoring } from "./final.js";
import { cardLink, cardQuote, change, cultureIn, lines, sums } from "./sheets.js";

/** @import { Child, GameEvent, Report } from "/client/kit.js" */
/** @import { Card, Reader } from "../view.js" */
/** @typedef {(sight: Reader, at: number) => Child} Body `at` is the event's place in the log. */

/** What a card does is over when one of these comes. */
const BOUNDS = ["turn_began", "turn_ended", "event_revealed", "conflict_decided", "aggression_played", "war_declared"];
/** @type {Record<string, string>} */
const CAUSES = { ratings: say("Culture rate"), preparation: say("Preparing events"), famine: say("Famine") };

/** @param {GameEvent} event @param {Reader} sight @returns {Report | undefined} */
export function report(event, sight) {
  const { type, seat, target } = event;
  const card = editionOf(sight).cards[event.card];
  /** @param {string} title @param {Body} body @param {boolean} [quiet] */
  const made = (title, body, quiet) => ({
    title,
    quiet,
    body: () => h("div.tta.tta-report", null, body(sight, sight.log.lastIndexOf(event))),
  });
  if (type === "final_scoring_began") return made(say("Final scoring"), finalScoring);
  if (type === "turn_ended") return made(say("The turn of {who}", { who: sight.names[seat] }), turn, true);
  if (type === "conflict_decided") {
    const isAside = ![seat, target].includes(sight.seat) && !(givesCulture(card) && event.winner !== null);
    return made(card.name, conflict, isAside);
  }
  const isResolved = ["event_revealed", "wonder_completed"].includes(type) && card.kind !== "territory";
  return isResolved && givesCulture(card) ? made(card.name, scoringCard) : undefined;
}

/** @param {Card} card */
const givesCulture = ({ effects = [], reward }) => Boolean(reward) || effects.some((one) => one.do.endsWith("culture"));

/** @param {GameEvent[]} log @param {number} at */
function effectsAfter(log, at) {
  const found = [];
  for (let next = at + 1; next < log.length && !BOUNDS.includes(log[next].type); next++) {
    const { cause, loser } = log[next];
    if (cause === log[at].card || Number.isInteger(loser)) found.push(log[next]);
  }
  return found;
}

/** @param {GameEvent[]} log @param {number} at @param {string[]} types */
const since = (log, at, types) =>
  log.slice(log.findLastIndex(({ type }, index) => index < at && types.includes(type)) + 1, at);

/** @param {Reader} sight @param {number} at @param {number[]} seats @param {GameEvent[]} effects */
function cultureMoved(sight, at, seats, effects) {
  const earlier = sight.log.slice(0, at);
  const [before, moved] = [earlier, effects].map((events) => seats.map((seat) => cultureIn(events, seat)));
  const rows = [
    { heading: say("Culture before"), cells: before },
    { heading: editionOf(sight).cards[sight.log[at].card].name, cells: moved.map(change) },
  ];
  return sums(sight, seats, rows, { heading: say("Culture"), cells: before.map((one, index) => one + moved[index]) });
}

/** @type {Body} */
function scoringCard(sight, at) {
  const { card: id, seat } = sight.log[at];
  const [card, effects] = [editionOf(sight).cards[id], effectsAfter(sight.log, at)];
  const others = effects.filter(({ type, science }) => type !== "points_changed" || science);
  const isRanked = card.effects?.some(
    ({ who = "all", per = {} }) => /_cultured|est$/.test(who) || Object.keys(per).some((one) => one.endsWith("_place")),
  );
  return [
    cardQuote(sight, card),
    cultureMoved(sight, at, seat === undefined ? [...sight.names.keys()] : [seat], effects),
    lines(sight, others, id),
    isRanked && h("p.soft", null, say("Of equals, the one who comes first from the player in turn ranks higher.")),
    effects.some(({ culture }) => culture < 0) && h("p.soft", null, say("Culture never falls below 0.")),
  ];
}

/** @type {Body} */
function conflict(sight, at) {
  const { log, names } = sight;
  const { card: id, seat, target, attack, defence, winner } = log[at];
  const card = editionOf(sight).cards[id];
  const [mustered, effects] = [since(log, at, BOUNDS), effectsAfter(log, at)];
  const sacrifices = mustered.filter(({ type }) => type === "units_sacrificed");
  const played = mustered.reduce(
    (sum, one) => sum + (one.type === "bonus_played" ? one.value : one.cause === id ? (one.ages?.length ?? 0) : 0),
    0,
  );
  const strength = {
    heading: sacrifices.length ? say("Strength, with the units sacrificed") : say("Strength"),
    cells: [attack, defence - played],
  };
  const rows = played ? [strength, { heading: say("Cards played in defence"), cells: ["", change(played)] }] : [];
  const fight = { attacker: names[seat], defender: names[target], lead: attack - defence, isWar: card.kind === "war" };
  return [
    h("p", null, h("b", null, outcome(fight))),
    sums(sight, [seat, target], rows, played ? { heading: say("In all"), cells: [attack, defence] } : strength),
    cardQuote(sight, card),
    lines(sight, [...sacrifices, ...effects], id),
    effects.some(({ culture }) => culture) && cultureMoved(sight, at, [seat, target], effects),
    winner !== null && h("p.soft", null, say("Nobody loses more than they have.")),
  ];
}

/** @type {Body} */
function turn(sight, at) {
  const { cards } = editionOf(sight);
  const { seat, culture } = sight.log[at];
  const own = since(sight.log, at, ["turn_began"]).filter((event) => event.seat === seat);
  const scored = own.filter((event) => event.type === "points_changed" && event.culture);
  const sources = rateSources(sight, at, scored.find(({ cause }) => cause === "ratings")?.culture);
  const rows = scored.flatMap(({ cause, culture: points }) => [
    { heading: cards[cause] ? cardLink(sight, cards[cause]) : CAUSES[cause], cells: [change(points)] },
    ...(cause === "ratings" ? sources : []),
  ]);
  const upkeep = own.filter(({ type, cause }) => type === "uprising_broke_out" || (cause && !cards[cause]));
  const before = { heading: say("Culture before"), cells: [culture - cultureIn(scored, seat)] };
  return [
    sums(sight, [seat], [before, ...rows], { heading: say("Culture"), cells: [culture] }),
    h("p.soft", null, rateNote(own, sources.length > 0)),
    lines(sight, upkeep),
  ];
}

/**
 * The log does not hold a rate's sources, so the board gives them: for a seat's latest turn, while the rate is unchanged.
 * @param {Reader} sight @param {number} at @param {number} [rate]
 */
function rateSources(sight, at, rate) {
  const { log, view } = sight;
  const { seat } = log[at];
  const { value, sources } = view.players[seat].ratings.culture;
  if (value !== rate || at !== log.findLastIndex((one) => one.type === "turn_ended" && one.seat === seat)) return [];
  const { cards } = editionOf(sight);
  return sources.map(({ card, amount }) => ({
    heading: cardLink(sight, cards[card]),
    cells: [amount],
    isDetail: true,
  }));
}

/** @param {GameEvent[]} events @param {boolean} hasSources */
function rateNote(events, hasSources) {
  if (events.some(({ type }) => type === "uprising_broke_out"))
    return say(
      "An uprising comes when discontent workers outnumber unused ones. More happiness or more unused workers prevent the next.",
    );
  return hasSources
    ? say("The small rows show what makes up that rate now.")
    : say("The culture rate is scored at the end of each turn. Touch Culture on a board to see where it comes from.");
}
