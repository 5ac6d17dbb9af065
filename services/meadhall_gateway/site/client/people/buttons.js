/** What one can do about another player. */

import { call, getAll } from "../lib/api.js";
import { ask, choices, confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { games, playerRange } from "../lib/games.js";
import { say, sayIn } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { currentPlayer, requirePlayer } from "../lib/session.js";
import { friendship, refreshFriends, unreadIn } from "./contacts.js";
import { askToBlock, reportPlayer } from "./reporting.js";

/** @import { Named } from "./contacts.js" */

/** @param {string} method @param {Named} who */
async function changeFriendship(method, who) {
  await requirePlayer();
  await call(method, `/v1/me/friends/${who.id}`);
  await refreshFriends();
}

/** The next step in a friendship, which between friends is to write. @param {Named} who */
export function friendButtons(who) {
  const [add, remove] = ["PUT", "DELETE"].map((method) => ({ onclick: doing(() => changeFriendship(method, who)) }));
  switch (friendship(who.id)?.status) {
    case "friends":
      return h("a.button", { href: `#/chats/${who.id}` }, sayIn("verb", "Write"), badge(unreadIn(who.id)));
    case "asking":
      return [h("button.primary", add, say("Accept as a friend")), h("button.quiet", remove, say("Decline"))];
    case "asked":
      return h("button.quiet", remove, say("Withdraw the request"));
    default:
      return h("button", add, say("Add as a friend"));
  }
}

/** @param {Named} who */
export function challengeButton(who) {
  async function challenge() {
    const answer = await ask(say("Challenge {name} to which game?", { name: who.name }), () => [
      games.map((game) =>
        h("button.game-choice", { name: "game", value: game.id }, game.name, h("small", null, playerRange(game))),
      ),
      choices(),
    ]);
    if (answer) location.hash = `#/games/${answer.game}?with=friends&against=${who.id}`;
  }
  return h("button", { onclick: doing(challenge) }, sayIn("verb", "Challenge"));
}

/** @param {Named} who */
export const unblock = (who) => call("DELETE", `/v1/me/blocks/${who.id}`);

/** The view of all of them, for a page about one player. @param {Named} who @param {AbortSignal} signal @param {{match?: string}} [about] For a report. */
export function allButtons(who, signal, about) {
  let isBlocked = false;
  if (currentPlayer())
    getAll("/v1/me/blocks", { signal })
      .then((blocked) => (isBlocked = blocked.some(({ id }) => id === who.id)))
      .then(redraw, () => {});

  async function endFriendship() {
    const consequence = say("You can no longer write to each other. They are not told.");
    if (
      await confirmed(
        say("End your friendship with {name}?", { name: who.name }),
        consequence,
        say("End the friendship"),
      )
    )
      await changeFriendship("DELETE", who);
  }
  const lift = doing(() => unblock(who).then(() => (isBlocked = false)));
  const block = doing(async () => (isBlocked = await askToBlock(who)));
  const report = doing(async () => (isBlocked = (await reportPlayer(who, about)) || isBlocked));
  return () =>
    h(
      "div.row",
      null,
      isBlocked ? h("button", { onclick: lift }, say("Lift the block")) : [friendButtons(who), challengeButton(who)],
      friendship(who.id)?.status === "friends" &&
        h("button.quiet", { onclick: doing(endFriendship) }, say("End the friendship")),
      currentPlayer() && [
        !isBlocked && h("button.quiet", { onclick: block }, say("Block")),
        h("button.quiet", { onclick: report }, sayIn("verb", "Report")),
      ],
    );
}

/** @param {number} count */
export const badge = (count) => count > 0 && h("span.tag.urgent.count", null, count);

/** It is filled or hollow, so that nothing rests on colour alone. @param {boolean} isThere @param {string} [words] If none stand beside it. */
export const presenceDot = (isThere, words) =>
  h("span.presence", { class: isThere && "there", role: words && "img", "aria-label": words, title: words });
