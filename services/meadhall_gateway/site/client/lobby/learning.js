/** The way into a game's guided match, which stands out until this browser has played that game. */

import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { say } from "../lib/language.js";
import { remember, remembered } from "../lib/storage.js";

/** @returns {string[]} */
const played = () => remembered("played") ?? [];

/** @param {string} game */
export const isNewTo = (game) => !played().includes(game);

/** @param {{game: string}[]} matches The visitor's own. */
export function noteGamesPlayed(matches) {
  const games = matches.map(({ game }) => game);
  if (games.some(isNewTo)) remember("played", [...new Set([...played(), ...games])]);
}

/** @param {string} game */
export function learnButton(game) {
  async function learn() {
    const { startGuidedMatch } = await import("../help/guided.js");
    await startGuidedMatch(game);
  }
  return h("button", { class: isNewTo(game) && "primary", onclick: doing(learn) }, say("Learn to play"));
}
