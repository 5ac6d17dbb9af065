/** The dialog that says how a game is played, and on which terms this match is. */

import { ask, choices } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { gameById, howToPlay } from "../lib/games.js";
import { say } from "../lib/language.js";
import { termsView } from "../lobby/lists.js";

/** @param {import("../lib/types.js").Match} match */
export function helpButton(match) {
  const game = gameById(match.game);
  const body = () => [
    h("div.column", { tabindex: -1, autofocus: true }, termsView(match), howToPlay(game)),
    h(
      "small",
      null,
      say("By keyboard: Tab or the arrow keys move among the lit things, Enter touches one, and Escape puts it down."),
    ),
    choices(),
  ];
  return h("button.quiet", { onclick: () => ask(game.name, body) }, say("How to play"));
}
