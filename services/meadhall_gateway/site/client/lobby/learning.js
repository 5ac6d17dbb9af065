/** The way into a game's guided match, which stands out until this browser has played that game. */

import { startGuidedMatch } from "../help/guided.js";
import { ask, choices } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { games } from "../lib/games.js";
import { say } from "../lib/language.js";
import { remember, remembered } from "../lib/storage.js";

/** @returns {string[]} */
const played = () => remembered("played") ?? [];

/** @param {string} game */
export const isNewTo = (game) => !played().includes(game);

/** @param {{game: string}[]} matches The visitor's own. */
export function noteGamesPlayed(matches) {
  const ids = matches.map(({ game }) => game);
  if (ids.some(isNewTo)) remember("played", [...new Set([...played(), ...ids])]);
}

/** @param {string} game */
export const learnButton = (game) =>
  h(
    "button",
    { class: isNewTo(game) && "primary", onclick: doing(() => startGuidedMatch(game)) },
    say("Learn to play"),
  );

async function chooseAndLearn() {
  const answer = await ask(say("Which game shall we teach you?"), () => [
    games.map(({ id, name, summary }) =>
      h("button.game-choice", { name: "game", value: id }, h("strong", null, name), h("small", null, summary)),
    ),
    choices(),
  ]);
  if (answer) await startGuidedMatch(answer.game);
}

/** For the top of the hall, since a phone's first screen reaches no game's own buttons. */
export const firstLessonButton = () =>
  !played().length &&
  h("button.learn", { "aria-haspopup": "dialog", onclick: doing(chooseAndLearn) }, say("Learn to play"));
