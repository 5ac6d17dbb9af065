/** Through the Ages: touch a card to read it and see what it can do. */

import { h } from "/client/kit.js";
import { civilisation } from "./civilisation.js";
import { inPlay, stagedNames } from "./gestures.js";
import { hands } from "./hands.js";
import { figure } from "./icons.js";
import { commonTactics, headlines, politics } from "./politics.js";
import { reader } from "./reader.js";
import { inBrief, shownPlayer, standings } from "./rivals.js";
import { cardRow } from "./row.js";
import { unlit } from "./scenes/kept.js";
import { piecesOf } from "./scenes/pieces.js";
import { stage } from "./stage.js";
import { putAway } from "./things.js";
import { editionOf } from "./view.js";

/** @import { GameEvent } from "/client/kit.js" */
/** @import { Scene, Sight, Table } from "./view.js" */

export { breakdown } from "./breakdown.js";
export { confirms, touches } from "./gestures.js";
export { prompt } from "./prompt.js";
export { endings } from "./story/final.js";
export { report } from "./story/reports.js";
export { card } from "./story/sheets.js";
export { tells } from "./story/tells.js";

export const guide = () => import("./guide/lessons.js");

/** @param {Sight} sight @param {number} seat */
export const seatNote = ({ view }, seat) => figure("culture", view.players[seat].culture);

/** @param {Scene} scene */
export function draw(scene) {
  /** @type {Table} */
  const table = {
    ...scene,
    ...editionOf(scene),
    step: scene.match.steps[0],
    news: newsOf(scene.recent),
    staged: stagedNames(scene),
    pieces: piecesOf(scene.log),
  };
  const { players } = scene.view;
  const shown = shownPlayer(table);
  return h(
    "div.tta",
    {
      "data-asks": scene.match.decision && table.step?.type,
      onclick: () => putAway(table),
      onkeydown: (/** @type {KeyboardEvent} */ event) => event.key === "Escape" && putAway(table),
    },
    cardRow(table),
    stage(table),
    h("div.tta-desk", null, hands(table, players[scene.seat ?? shown.seat]), politics(table)),
    headlines(table),
    h(
      "div.tta-boards",
      null,
      unlit(table, `standings ${shown.seat}`, () => standings(table, shown)),
      civilisation(table, shown),
    ),
    commonTactics(table),
    h(
      "div.tta-briefs",
      null,
      players.map((player) => player !== shown && inBrief(table, player)),
    ),
    reader(table),
  );
}

/** @type {WeakMap<GameEvent[], Set<string>>} */
const knownNews = new WeakMap();

/** The names of the things that have just changed. @param {GameEvent[]} recent */
function newsOf(recent) {
  const news = knownNews.get(recent) ?? new Set(recent.flatMap(changedBy));
  knownNews.set(recent, news);
  return news;
}

/** @param {GameEvent} event */
function changedBy({ type, seat, card, to }) {
  if (type === "event_revealed") return ["event"];
  if (type === "card_taken") return [`taken ${card} ${seat}`, inPlay(seat, card)];
  return card ? [inPlay(seat, to ?? card)] : [];
}
