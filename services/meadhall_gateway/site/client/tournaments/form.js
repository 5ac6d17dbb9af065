/** The form that opens a tournament. */

import { post, serverNow } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, nameInput, select, submitting, tick } from "../lib/forms.js";
import { gameById, games } from "../lib/games.js";
import { say } from "../lib/language.js";
import { notify } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { requirePlayer } from "../lib/session.js";
import { duration } from "../lib/words.js";
import { clockFields, QUICK_CLOCK, readClockFields } from "../lobby/clock-fields.js";
import { inFormsWords, optionFields, readOptions } from "../lobby/option-fields.js";
import { FORMATS } from "./words.js";

/** @import { Page, Visit } from "../lib/types.js" */

const [MINUTE_S, HOUR_S, DAY_S] = [60, 3600, 86_400];
const BREAKS_S = [15, MINUTE_S, 5 * MINUTE_S, HOUR_S, DAY_S];
const ARENAS_S = [10 * MINUTE_S, 30 * MINUTE_S, HOUR_S, 2 * HOUR_S, DAY_S, 7 * DAY_S];
const FURTHEST_START_MS = 365 * DAY_S * 1000;

/** @param {number[]} lengths @returns {[number, string][]} */
const lengthChoices = (lengths) => lengths.map((seconds) => [seconds, duration(seconds)]);

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openForm({ query }) {
  let game = gameById(query.get("game") ?? games[0].id);
  let [format, startsAt] = ["swiss", ""];
  let optionsView = optionFields(game);
  const clockView = clockFields(QUICK_CLOCK, { allowsAway: false });
  /** @param {(value: string) => void} change */
  const changing = (change) => (/** @type {any} */ event) => {
    change(event.target.value);
    redraw();
  };

  /** @param {Record<string, string>} values */
  async function host(values) {
    const start = values.starts_at ? new Date(values.starts_at) : null;
    if (start && !(start.getTime() > serverNow() && start.getTime() < serverNow() + FURTHEST_START_MS))
      return notify({ text: say("Choose a start within the next year."), isError: true });
    await requirePlayer();
    const numbers = ["players", "rounds", "duration_s", "break_s", "repeat_every_s"].filter((name) => values[name]);
    const tournament = await post("/v1/tournaments", {
      name: values.name,
      game: game.id,
      format,
      options: readOptions(game, values),
      ...readClockFields(values),
      ...Object.fromEntries(numbers.map((name) => [name, Number(values[name])])),
      starts_at: start?.toISOString(),
      allow_away: "allow_away" in values,
      rated: "rated" in values,
      private: "private" in values,
    }).catch((error) => Promise.reject(inFormsWords(error, game, values)));
    location.hash = `#/tournaments/${tournament.id}`;
  }

  function gameFields() {
    const least = Math.max(2, game.min_players);
    const sizes = Array.from({ length: game.max_players - least + 1 }, (_, index) => least + index);
    const chooseGame = changing((id) => (optionsView = optionFields((game = gameById(id)))));
    return h(
      "div.fields",
      null,
      field(
        say("Game"),
        select(
          { name: "game", value: game.id, onchange: chooseGame },
          games.map(({ id, name }) => [id, name]),
        ),
      ),
      field(
        say("Players at a table"),
        select(
          { key: game.id, name: "players" },
          sizes.map((size) => [size, String(size)]),
        ),
      ),
    );
  }

  const formatFields = () => [
    field(
      say("Format"),
      select(
        { name: "format", onchange: changing((value) => (format = value)) },
        Object.entries(FORMATS).map(([id, { name }]) => [id, name]),
      ),
      FORMATS[format].about,
    ),
    h(
      "div.fields",
      null,
      format === "swiss" &&
        field(
          say("Rounds"),
          h("input", { name: "rounds", type: "number", min: 1, max: 32, placeholder: say("To suit the field") }),
        ),
      format === "arena" &&
        field(say("For how long"), select({ name: "duration_s", value: String(HOUR_S) }, lengthChoices(ARENAS_S))),
      field(
        say("Break between matches"),
        select({ name: "break_s", value: String(BREAKS_S[0]) }, [[0, say("No break")], ...lengthChoices(BREAKS_S)]),
      ),
    ),
  ];

  const startFields = () => [
    field(
      say("Start time"),
      h("input", { name: "starts_at", type: "datetime-local", oninput: changing((value) => (startsAt = value)) }),
      say("Leave it empty to start by hand."),
    ),
    startsAt &&
      field(
        say("Repeat"),
        select({ name: "repeat_every_s" }, [
          ["", say("Only once")],
          [HOUR_S, say("Every hour")],
          [DAY_S, say("Every day")],
          [7 * DAY_S, say("Every week")],
        ]),
      ),
  ];

  return {
    title: () => say("Host a tournament"),
    view: () =>
      h(
        "div.page.narrow",
        null,
        h("h1", null, say("Host a tournament")),
        h(
          "form.panel.column",
          { onsubmit: submitting(host) },
          field(say("The tournament's name"), nameInput({ maxlength: 80, autocomplete: "off" })),
          gameFields(),
          formatFields(),
          startFields(),
          clockView(),
          Object.keys(game.options).length > 0 && h("div.column", { key: game.id }, optionsView()),
          tick("rated", say("Rated: the result changes your rating"), false),
          tick("private", say("Private: only for those with its link"), false),
          h("button.primary", null, say("Open the tournament")),
        ),
      ),
  };
}
