/** A tournament's podium and standings. */

import { call } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { number, say } from "../lib/language.js";
import { playerName } from "../lib/names.js";
import { currentPlayer } from "../lib/session.js";
import { ordinal } from "../lib/words.js";
import { ENTRANT_STATES, isOver } from "./words.js";

/** @import { Followed } from "./followed.js" */

/** Each has its heading, and what it means. @type {Record<string, [string, string]>} */
const TIE_BREAKS = {
  buchholz: [say("Rivals"), say("Rivals: the points of those whom a player has met (Buchholz).")],
  sonneborn_berger: [say("Beaten"), say("Beaten: the points of those whom they have beaten (Sonneborn-Berger).")],
  wins: [say("Wins"), say("Wins: tables won alone.")],
  round: [say("Round"), say("Whoever came further ranks higher.")],
  place: [
    say("Place"),
    say(
      "Within a round, the place at the table counts. A level table goes by its scores, and then by rating at joining.",
    ),
  ],
};

/** @param {number} value */
export const points = (value) => number(value, { maximumFractionDigits: 2 });

/** @param {string} player @param {string} name */
export const playerLink = (player, name) => h("a", { href: `#/players/${player}` }, h("bdi", null, playerName(name)));

const botTag = () => [" ", h("span.tag", null, say("program"))];

/** @param {Followed} followed */
export function podiumView({ tournament, standings }) {
  const best = standings.filter(({ rank, status }) => rank <= 3 && !["removed", "banned"].includes(status));
  return (
    tournament.status === "finished" &&
    h(
      "ol.podium",
      { "aria-label": say("Podium") },
      best
        .slice(0, 8)
        .map(({ rank, player, name, is_bot: isBot }) =>
          h(
            "li",
            { key: player, class: `place-${rank}` },
            h("b", null, ordinal(rank)),
            h("span", null, playerLink(player, name), isBot && botTag()),
          ),
        ),
    )
  );
}

/** @param {Followed} followed */
export function standingsPanel(followed) {
  const { tournament, standings } = followed;
  const hasBegun = tournament.round > 0;
  const tieBreaks = hasBegun ? Object.keys(standings[0]?.tie_breaks ?? {}) : [];
  const hasPoints = hasBegun && tournament.format !== "knockout";
  const mayRemove = tournament.host === currentPlayer()?.id && !isOver(tournament);
  /** @param {string} words */
  const heading = (words) => h("th.number", { scope: "col" }, words);

  /** @param {any} standing */
  const row = ({ rank, player, name, status, is_bot: isBot, points: own, tie_breaks: more }) =>
    h(
      "tr",
      { key: player, class: player === currentPlayer()?.id && "you" },
      hasBegun && h("td.number", null, rank),
      h(
        "th",
        { scope: "row" },
        mayRemove && !["removed", "deleted"].includes(status) && removeButton(followed, player, name),
        playerLink(player, name),
        isBot && botTag(),
        ENTRANT_STATES[status] && h("small", null, ENTRANT_STATES[status]),
      ),
      hasPoints && h("td.number", null, h("b", null, points(own))),
      tieBreaks.map((key) => h("td.number.soft", null, key === "place" && !more[key] ? "–" : points(more[key]))),
    );

  return h(
    "section.panel.column",
    null,
    h("h2", null, hasBegun ? say("Standings") : say("Players")),
    standings.length === 0
      ? h("p.soft", null, say("Nobody has joined yet."))
      : h(
          "div.scrolls",
          { tabindex: 0, role: "group", "aria-label": say("Standings") },
          h(
            "table.standings",
            null,
            hasBegun &&
              h(
                "thead",
                null,
                h(
                  "tr",
                  null,
                  heading("#"),
                  h("th", { scope: "col" }, say("Player")),
                  hasPoints && heading(say("Points")),
                  tieBreaks.map((key) => heading(TIE_BREAKS[key][0])),
                ),
              ),
            h("tbody", null, standings.map(row)),
          ),
        ),
    followed.hasMoreStandings && h("button", { onclick: doing(() => followed.showMoreStandings()) }, say("Show more")),
    hasBegun &&
      h("small", null, [...(hasPoints ? HOW_POINTS : []), ...tieBreaks.map((key) => TIE_BREAKS[key][1])].join(" ")),
  );
}

const HOW_POINTS = [
  say("A match gives the share of its rivals that a player has beaten, with a tie as half. A bye gives 1."),
  say("Ties go by the next columns, in their order."),
];

/** @param {Followed} followed @param {string} player @param {string} name */
function removeButton(followed, player, name) {
  async function remove() {
    const consequence = say("They cannot come back, and rank last. A match that they are playing goes on.");
    if (await confirmed(say("Remove {name}?", { name }), consequence, say("Remove")))
      followed.take(await call("DELETE", `${followed.path}/players/${player}`));
  }
  const words = say("Remove {name}", { name });
  return h("button.quiet", { "aria-label": words, title: words, onclick: doing(remove) }, "×");
}
