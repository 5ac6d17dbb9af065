/** Matches as a moderator sees them: who played and how it ended. */

import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { gameName, matchHref } from "../lib/games.js";
import { seatNames } from "../lib/names.js";
import { notify } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { ordinal } from "../lib/words.js";
import { act, may, read } from "./key.js";
import { askFirst, matchLink, pages, playerLink, section, time } from "./parts.js";
import { say, sayCount, sayIn } from "./texts.js";

/** @import { Visit } from "../lib/types.js" */

const MOST_AT_ONCE = 50;

/** @param {number} count */
const askToAnnul = (count) =>
  askFirst(
    sayCount("Annul {count} match?", "Annul {count} matches?", { count }),
    say(
      "A running match is called off. A finished one counts for nothing, and ratings go back. This cannot be undone.",
    ),
    say("Annul"),
  );

/** @param {any} match */
function tags({ annulled, result, rated, private: isPrivate }) {
  const state = result ? !result.ranks && sayIn("match", "Called off") : sayIn("match", "Running");
  return [
    annulled ? h("span.tag.urgent", null, sayIn("match", "Annulled")) : state && h("span.tag", null, state),
    rated && h("span.tag", null, say("Rated")),
    isPrivate && h("span.tag", null, say("Private")),
  ];
}

/** @param {any} match */
export function matchSummary(match) {
  const names = seatNames(match);
  const seats = match.seats.map((/** @type {any} */ seat, /** @type {number} */ index) =>
    h(
      "span",
      null,
      match.result?.ranks && h("span.soft", null, ordinal(match.result.ranks[index]), " "),
      seat.player ? playerLink(seat.player, seat.name) : names[index],
    ),
  );
  return h(
    "div.match-summary",
    null,
    h("div.row", null, h("strong", null, matchLink(match.id, gameName(match.game))), tags(match)),
    h("div.row.seated", null, seats),
    h("small", null, time(match.ended_at ?? match.started_at)),
  );
}

/** @param {any} match It is marked once it is annulled. */
export function annulButton(match) {
  async function annul() {
    const { annulled } = await act(`/matches/${match.id}/annul`, await askToAnnul(1));
    Object.assign(match, { annulled });
    notify({ text: say("The match is annulled.") });
  }
  return may("annul") && !match.annulled && h("button", { onclick: doing(annul) }, say("Annul the match"));
}

/** @param {any} match */
export const matchCard = (match) =>
  section(
    say("Match"),
    matchSummary(match),
    h("small", null, h("code", null, match.id)),
    h(
      "div.row",
      null,
      !match.private &&
        h("a.button", { href: matchHref(match, match.result ? "replay" : "match") }, say("Open its public page")),
      annulButton(match),
    ),
  );

/** @param {Visit} visit */
export async function openMatch({ parts: [, id], signal }) {
  const match = await read(`/matches/${id}`, signal);
  return () => matchCard(match);
}

/** All of a player's matches, of which several can be annulled together. @param {string} player @param {AbortSignal} signal @param {() => void} changed */
export function matchesOf(player, signal, changed) {
  /** @type {Set<any>} */
  const chosen = new Set();
  const path = `/players/${player}/matches`;

  async function annulChosen() {
    const body = await askToAnnul(chosen.size);
    while (chosen.size) {
      const some = [...chosen].slice(0, MOST_AT_ONCE);
      await act(`/players/${player}/annul`, { ...body, matches: some.map(({ id }) => id) });
      for (const match of some) {
        match.annulled = true;
        chosen.delete(match);
      }
    }
    changed();
  }

  /** @param {any} match */
  function checkbox(match) {
    function toggle() {
      if (!chosen.delete(match)) chosen.add(match);
      redraw();
    }
    const label = say("Choose the match of {time}", { time: time(match.ended_at ?? match.started_at) });
    const props = { checked: chosen.has(match), disabled: match.annulled, "aria-label": label, onchange: toggle };
    return h("label.choose", null, h("input", { type: "checkbox", ...props }));
  }

  /** @param {any[]} matches */
  function list(matches) {
    const standing = matches.filter((match) => !match.annulled);
    const chooseAll = doing(() => standing.forEach((match) => chosen.add(match)));
    return [
      h(
        "ul.entries",
        null,
        matches.map((match) => h("li", { key: match.id }, may("annul") && checkbox(match), matchSummary(match))),
      ),
      may("annul") && standing.length > 1 && h("button.quiet", { onclick: chooseAll }, say("Choose all of these")),
    ];
  }

  const running = pages(`${path}?status=running`, signal, say("None."), list);
  const finished = pages(`${path}?limit=20`, signal, say("None."), list);
  return () =>
    section(
      say("Matches"),
      h("h3", null, say("Running matches")),
      running(),
      h("h3", null, say("Finished matches")),
      finished(),
      chosen.size > 0 &&
        h(
          "button.danger.pinned",
          { onclick: doing(annulChosen) },
          sayCount("Annul {count} match", "Annul {count} matches", { count: chosen.size }),
        ),
    );
}
