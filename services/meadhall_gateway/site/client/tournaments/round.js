/** The tables of one round. */

import { post } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { matchHref } from "../lib/games.js";
import { listed, say } from "../lib/language.js";
import { playerName } from "../lib/names.js";
import { seatName } from "../lib/seats.js";
import { currentPlayer } from "../lib/session.js";
import { points } from "./standings.js";
import { ENTRANT_STATES } from "./words.js";

/** @import { Followed } from "./followed.js" */

const MOST_SHOWN = 100;
/** @type {Record<string, string>} */
const STATES = {
  waiting: say("Not started"),
  walkover: say("Walkover"),
  void: say("Does not count as played"),
  cancelled: say("Does not count as played"),
};

/** @param {any} table */
const isOwn = ({ players }) => players.includes(currentPlayer()?.id);

/** @param {Followed} followed */
export function roundPanel(followed) {
  const { round, tournament } = followed;
  if (!round) return null;
  /** @type {any[]} */
  const shown = round.tables.map((/** @type {any} */ table, /** @type {number} */ at) => ({ ...table, at }));
  shown.sort((one, other) => Number(isOwn(other)) - Number(isOwn(one)));
  /** @param {number} number @param {string} words @param {string} sign */
  const turn = (number, words, sign) =>
    h(
      "button",
      {
        "aria-label": words,
        title: words,
        disabled: number < 1 || number > tournament.round,
        onclick: doing(() => followed.showRound(number)),
      },
      sign,
    );
  return h(
    "section.panel.column",
    null,
    h(
      "header.row.apart",
      null,
      h("h2", null, say("Round {round}", { round: round.round })),
      tournament.round > 1 &&
        h(
          "div.row",
          null,
          turn(round.round - 1, say("Earlier round"), "‹"),
          turn(round.round + 1, say("Later round"), "›"),
        ),
    ),
    h(
      "ol.pairings",
      null,
      shown.slice(0, MOST_SHOWN).map((table) => tableView(followed, table)),
    ),
    shown.length > MOST_SHOWN && h("small", null, say("The download has all the other tables.")),
    round.byes.length > 0 &&
      h("p", null, say("Sitting out: {names}", { names: listed(round.bye_names.map(playerName)) })),
  );
}

/** @param {Followed} followed @param {any} table */
function tableView(followed, table) {
  const { tournament, round } = followed;
  const maySee = table.match_url && (!tournament.private || isOwn(table));
  const href = maySee && matchHref(table);
  const verb = table.status !== "running" ? say("See the match") : isOwn(table) ? say("Play") : say("Watch");
  const isLatest = round.round === tournament.round || tournament.format === "arena";
  const mayReplay = tournament.host === currentPlayer()?.id && tournament.status === "running" && isLatest;

  async function replay() {
    const consequence = say("Its result here is dropped, and the same players get a new match.");
    if (await confirmed(say("Play this table again?"), consequence, say("Play it again")))
      followed.take(await post(`${followed.path}/replay`, { match: table.match }));
  }

  /** @param {string} player @param {number} seat */
  const seatView = (player, seat) =>
    h(
      "div.row.apart.seat-row",
      null,
      h(
        "span",
        null,
        seatName(seat, playerName(table.names[seat])),
        " ",
        table.absent.includes(player) && h("small", null, ENTRANT_STATES.absent),
      ),
      table.points && h("b", null, points(table.points[seat])),
    );

  return h(
    "li",
    { key: `${round.round} ${table.at}`, class: isOwn(table) && "you" },
    h(
      "div.row.apart",
      null,
      h(
        "small",
        null,
        [say("Table {number}", { number: table.at + 1 }), STATES[table.status]].filter(Boolean).join(" · "),
      ),
      h(
        "div.row",
        null,
        mayReplay && table.match && table.points && h("button.quiet", { onclick: doing(replay) }, say("Play it again")),
        href && h("a.button.quiet", { href }, verb),
      ),
    ),
    table.players.map(seatView),
  );
}
