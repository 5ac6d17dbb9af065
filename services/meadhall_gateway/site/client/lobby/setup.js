/** The form that starts a match: against bots, at a table with friends, or from the queue. */

import { post } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, select, submitting, tick } from "../lib/forms.js";
import { matchHref, seatTitle, tableHref } from "../lib/games.js";
import { say, sayCount } from "../lib/language.js";
import { botName } from "../lib/names.js";
import { notify } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { requirePlayer } from "../lib/session.js";
import { contacts } from "../people/contacts.js";
import { clockFields, QUICK_CLOCK, readClockFields, SLOW_CLOCK } from "./clock-fields.js";
import { refreshInbox } from "./inbox.js";
import { inFormsWords, optionFields, readOptions } from "./option-fields.js";

/** @import { Game } from "../lib/types.js" */
/** @import { Named } from "../people/contacts.js" */

const MODES = {
  bots: { name: say("Bots"), verb: say("Start the match"), clock: SLOW_CLOCK, about: say("The match starts at once.") },
  friends: {
    name: say("Friends"),
    verb: say("Open the table"),
    clock: SLOW_CLOCK,
    about: say("Challenge a friend, or get a link to send round. The match starts when the table is full."),
  },
  queue: {
    name: say("Quick match"),
    verb: say("Find a match"),
    clock: QUICK_CLOCK,
    about: say("A rated match against whoever else wants the same terms."),
  },
};
const BOTS_AFTER_S = 30;

/** @param {string} seat */
const isPlayerId = (seat) => seat.startsWith("p-");

/** @param {Game} game @returns {[string, string][]} */
export const botChoices = (game) => game.bots.map((level) => [`bot:${level}`, botName(level)]);

/** @param {Named | null | undefined} rival @returns {[string, string][]} */
function knownPeople(rival) {
  const friends = contacts.friends.filter(({ status }) => status === "friends");
  return [...(rival && !friends.some(({ id }) => id === rival.id) ? [rival] : []), ...friends].map(({ id, name }) => [
    id,
    name,
  ]);
}

/** Makes a table and goes to it, or to its match. @param {Record<string, unknown>} terms */
export async function openTable(terms) {
  await requirePlayer();
  location.hash = tableHref(await post("/v1/tables", terms));
  refreshInbox();
}

/** @param {Game} game @param {string | null} wantedMode @param {Named | null} [rival] Somebody to challenge. */
export function setupForm(game, wantedMode, rival) {
  const modes = /** @type {(keyof typeof MODES)[]} */ (Object.keys(MODES));
  let mode = modes.find((one) => one === wantedMode) ?? "bots";
  let players = game.min_players;
  let clockView = clockFields(MODES[mode].clock);
  const optionsView = optionFields(game);
  /** @param {(value: any) => void} change */
  const changing = (change) => (/** @type {any} */ event) => {
    change(event.target.value);
    redraw();
  };

  /** @param {Record<string, string>} values */
  async function start(values) {
    const terms = { game: game.id, options: readOptions(game, values), ...readClockFields(values) };
    if (mode === "queue") {
      await requirePlayer();
      const ticket = await post("/v1/queue", { ...terms, players, ...(values.bots && { bots_after_s: BOTS_AFTER_S }) });
      location.hash = ticket.match_url ? matchHref(ticket) : `#/queue/${ticket.id}`;
      refreshInbox();
    } else {
      const others = Array.from({ length: players - 1 }, (_, index) => values[`other ${index}`]);
      const seats = others.toSpliced(Number(values.seat), 0, "me");
      if (new Set(others.filter(isPlayerId)).size < others.filter(isPlayerId).length)
        return notify({ text: say("A player may take only one seat."), isError: true });
      await openTable({
        ...terms,
        seats,
        random_seating: values.seat === "",
        rated: "rated" in values,
        private: "private" in values,
      });
    }
  }

  function seatFields() {
    const seats = Array.from({ length: players }, (_, seat) => seat);
    /** @type {[string, string][]} */
    const holders =
      mode === "bots" ? botChoices(game) : [["open", say("A person")], ...knownPeople(rival), ...botChoices(game)];
    return [
      field(
        say("Your seat"),
        select({ name: "seat" }, [
          ["", say("Drawn by lot")],
          ...seats.map((seat) => /** @type {[number, string]} */ ([seat, seatTitle(game.id, seat)])),
        ]),
      ),
      seats.slice(1).map((number) =>
        field(
          players > 2 ? say("Rival {number}", { number }) : say("Rival"),
          select(
            {
              key: mode,
              name: `other ${number - 1}`,
              value: mode === "bots" ? "bot:easy" : (number === 1 && rival?.id) || "open",
            },
            holders,
          ),
        ),
      ),
    ];
  }

  const chooseMode = changing((value) => {
    mode = value;
    clockView = clockFields(MODES[mode].clock);
    history.replaceState(null, "", `#/games/${game.id}?with=${mode}`); // for Back, and for signing in on the way
  });
  const counts = Array.from(
    { length: game.max_players - game.min_players + 1 },
    (_, index) => game.min_players + index,
  );
  return () =>
    h(
      "form.panel.column",
      {
        onsubmit: submitting((values) =>
          start(values).catch((error) => Promise.reject(inFormsWords(error, game, values))),
        ),
      },
      h("h2", null, say("Play")),
      h(
        "div.tabs",
        { role: "radiogroup", "aria-label": say("Against whom") },
        modes.map((one) =>
          h(
            "label",
            null,
            h("input", { type: "radio", name: "mode", value: one, checked: one === mode, onchange: chooseMode }),
            MODES[one].name,
          ),
        ),
      ),
      h("p.soft", null, MODES[mode].about),
      (counts.length > 1 || mode !== "queue") &&
        h(
          "div.fields",
          null,
          counts.length > 1 &&
            field(
              say("Players"),
              select(
                { name: "players", onchange: changing((value) => (players = Number(value))) },
                counts.map((count) => [count, String(count)]),
              ),
            ),
          mode !== "queue" && seatFields(),
        ),
      clockView(),
      optionsView(),
      mode === "queue"
        ? tick(
            "bots",
            sayCount("Let bots fill the seats after {count} second", "Let bots fill the seats after {count} seconds", {
              count: BOTS_AFTER_S,
            }),
            true,
          )
        : [
            tick("rated", say("Rated: the result changes your rating"), false),
            tick("private", say("Private: unlisted, and nobody can watch"), false),
          ],
      h("button.primary", null, MODES[mode].verb),
    );
}
