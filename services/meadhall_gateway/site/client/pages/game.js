/** One game: how it is played, and the ways to start a match. */

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { cover, gameById, howToPlay, playerRange } from "../lib/games.js";
import { say } from "../lib/language.js";
import { isNewTo, learnButton } from "../lobby/learning.js";
import { setupForm } from "../lobby/setup.js";

/** @import { Page, Visit } from "../lib/types.js" */

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ parts: [id], query, signal }) {
  const game = gameById(id);
  const against = query.get("against");
  const rival = against ? await get(`/v1/players/${encodeURIComponent(against)}`, { signal }) : null;
  const form = setupForm(game, query.get("with"), rival);
  return {
    title: () => game.name,
    view: () =>
      h(
        "div.page",
        null,
        h(
          "header",
          null,
          h("h1", null, game.name),
          h(
            "p.soft",
            null,
            game.designers.length > 0 && [say("By {designers}", { designers: game.designers }), " · "],
            h("span.unbroken", null, playerRange(game)),
          ),
        ),
        h(
          "section.panel.row.apart.learning",
          { class: isNewTo(id) && "first-time" },
          h("p", null, say("New to this game? A guided match against bots explains each step as it comes.")),
          learnButton(id),
        ),
        h(
          "div.halves",
          null,
          form(),
          h(
            "section.panel.column.covered",
            null,
            cover(id),
            h("h2", null, say("How to play")),
            howToPlay(game),
            h("a", { href: `#/stats/${id}` }, say("Leaderboard and statistics")),
            h("a", { href: `#/tournaments/new?game=${id}` }, say("Host a tournament")),
          ),
        ),
      ),
  };
}
