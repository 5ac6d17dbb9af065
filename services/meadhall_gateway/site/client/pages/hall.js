/** The first page: the games, the visitor's own matches, open tables, matches to watch, and tournaments. */

import { notificationsHint } from "../app/channels.js";
import { get, post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing, nameInput, submitting } from "../lib/forms.js";
import { cover, games, playerRange, tableHref } from "../lib/games.js";
import { say, sayCount, sayParts } from "../lib/language.js";
import { poll } from "../lib/loading.js";
import { report } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { currentPlayer, draft, requirePlayer } from "../lib/session.js";
import { inbox, refreshInbox } from "../lobby/inbox.js";
import { firstLessonButton, isNewTo, learnButton, noteGamesPlayed } from "../lobby/learning.js";
import { matchRow, rowList, tableRow } from "../lobby/lists.js";
import { openTable } from "../lobby/setup.js";
import { endedUnseen } from "../news/bookmarks.js";
import { tournamentsPanel } from "../tournaments/list.js";

/** @import { Game, Page, Visit } from "../lib/types.js" */

const LISTS_EVERY_MS = 8000;

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ signal }) {
  /** @type {Record<"tables" | "running" | "finished", any[]>} */
  const lists = { tables: [], running: [], finished: [] };
  /** @param {keyof typeof lists} name */
  const keep = (name) => (/** @type {any} */ reply) => {
    lists[name] = reply.items;
    if (name === "finished") noteGamesPlayed(reply.items);
    redraw();
  };
  poll("/v1/tables?limit=12", LISTS_EVERY_MS, signal, keep("tables")).catch(report);
  poll("/v1/matches?limit=6", LISTS_EVERY_MS, signal, keep("running")).catch(report);
  if (currentPlayer()) get("/v1/me/matches?status=finished&limit=4", { signal }).then(keep("finished"), report);
  refreshInbox();
  const tournaments = tournamentsPanel(signal);
  const clock = setInterval(() => awaiting() && redraw(), 1000); // so that the time left is never more than there is
  signal.addEventListener("abort", () => clearInterval(clock));

  function view() {
    const [justEnded, finished] = [
      lists.finished.filter(endedUnseen),
      lists.finished.filter((one) => !endedUnseen(one)),
    ];
    const own = [...[...justEnded, ...inbox.matches].map(matchRow), ...inbox.tables.map(tableRow)];
    const ofOthers = (/** @type {any[]} */ items) => items.filter((item) => item.seat === null);
    return [
      welcome(),
      h(
        "div.page",
        null,
        own.length > 0 &&
          h(
            "section.panel.column.own",
            null,
            h("h2", null, say("Your matches")),
            rowList(own, ""),
            inbox.matches.some(waitsForPeople) && notificationsHint(),
          ),
        h(
          "section",
          { "aria-labelledby": "games" },
          h("h2.ruled", { id: "games" }, say("The games")),
          h("ul.games", null, games.map(gameCard)),
        ),
        h(
          "div.halves",
          null,
          h(
            "section.panel.column",
            null,
            h("h2", null, say("Open tables")),
            rowList(
              ofOthers(lists.tables).map(tableRow),
              say("Nobody is waiting. Pick a game, and open a table of your own."),
            ),
            invitationForm(),
          ),
          h(
            "section.panel.column",
            null,
            h("h2", null, say("Matches to watch")),
            rowList(ofOthers(lists.running).map(matchRow), say("The hall is quiet just now.")),
          ),
        ),
        tournaments(),
        finished.length > 0 &&
          h(
            "section.panel.column.own",
            null,
            h("h2", null, say("Lately finished")),
            rowList(finished.map(matchRow), ""),
          ),
      ),
    ];
  }
  return { title: () => (awaiting() ? say("Your turn ({count})", { count: awaiting() }) : ""), view };
}

const awaiting = () => inbox.matches.filter((match) => match.your_turn).length;

/** @param {any} match */
const waitsForPeople = ({ live, seats }) => !live && seats.filter((/** @type {any} */ { player }) => player).length > 1;

function welcome() {
  const player = currentPlayer();
  const oninput = (/** @type {any} */ event) => (draft.name = event.target.value);
  return h(
    "section.welcome",
    { class: player && "known" },
    h(
      "div.column",
      null,
      player
        ? [
            h("h1", null, sayParts("Welcome, {name}", { name: h("bdi", null, player.name) })),
            h(
              "p",
              null,
              awaiting()
                ? sayCount("It is your turn in {count} match.", "It is your turn in {count} matches.", {
                    count: awaiting(),
                  })
                : say("The fire is lit. What will you play?"),
            ),
          ]
        : [
            h("h1", null, say("Come in from the cold")),
            h(
              "p",
              null,
              say("Board games of bluff and hidden hands, against friends, strangers or bots. All you need is a name."),
            ),
            h(
              "form.row",
              { onsubmit: submitting(requirePlayer) },
              nameInput({ "aria-label": say("Your name"), placeholder: say("Your name"), value: draft.name, oninput }),
              h("button", null, say("Take a seat")),
            ),
          ],
      firstLessonButton(),
    ),
  );
}

/** @param {Game} game */
function gameCard(game) {
  const seats = ["me", ...Array(game.min_players - 1).fill("bot:easy")];
  const href = `#/games/${game.id}`;
  return h(
    "li.panel",
    { key: game.id, "data-game": game.id },
    h("a", { href, tabindex: -1, "aria-hidden": true }, cover(game.id)),
    h("div.heading", null, h("h3", null, h("a", { href }, game.name)), h("span.tag", null, playerRange(game))),
    h("p.soft", null, game.summary),
    h(
      "div.row",
      null,
      learnButton(game.id),
      h(
        "button",
        { class: !isNewTo(game.id) && "primary", onclick: doing(() => openTable({ game: game.id, seats })) },
        seats.length > 2 ? say("Play bots") : say("Play a bot"),
      ),
      h("a.button", { href: `${href}?with=friends` }, say("Friends")),
      h("a.button", { href: `${href}?with=queue` }, say("Quick match")),
    ),
  );
}

function invitationForm() {
  /** @param {Record<string, string>} values */
  const join = async (values) => {
    await requirePlayer();
    location.hash = tableHref(await post("/v1/tables/join", values));
  };
  return h(
    "form.row.invitation",
    { onsubmit: submitting(join) },
    h("input", {
      name: "invitation_code",
      required: true,
      maxlength: 40,
      autocomplete: "off",
      "aria-label": say("Invitation code"),
      placeholder: say("Invitation code"),
    }),
    h("button", null, say("Join")),
  );
}
