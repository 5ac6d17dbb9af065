/** What a player and the host can do in a tournament. */

import { ApiError, call, post } from "../lib/api.js";
import { confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { say } from "../lib/language.js";
import { currentPlayer, requirePlayer } from "../lib/session.js";
import { ordinal } from "../lib/words.js";
import { isOver } from "./words.js";

/** @import { Followed } from "./followed.js" */

const TAKES_LATE_PLAYERS = ["swiss", "arena"];
const MAY_COME_BACK = ["withdrawn", "absent", "banned"];

/** @param {any} tournament @param {boolean} isPlaying */
export function ownState(tournament, isPlaying) {
  const { me, status } = tournament;
  if (!me || isPlaying || status === "cancelled") return null;
  if (me.status === "removed") return say("The host has removed you.");
  if (status === "finished") return me.rank && say("Your place: {place}", { place: ordinal(me.rank) });
  if (me.status === "absent") return say("You did not come to your match. Join again to be paired.");
  if (me.status === "eliminated") return say("You have been knocked out.");
  return me.status === "playing" && say("You are in. Your next match will show here.");
}

/** @param {Followed} followed */
export function controlsView(followed) {
  const { tournament, path } = followed;
  if (isOver(tournament)) return null;
  const { me, status, format, paused, invitation_code: code } = tournament;
  const isHost = tournament.host === currentPlayer()?.id;
  const mayJoin = me ? MAY_COME_BACK.includes(me.status) : status === "open" || TAKES_LATE_PLAYERS.includes(format);
  /** @param {string} verb @param {object} [body] */
  const act = async (verb, body) => followed.take(await post(`${path}/${verb}`, body));

  async function join() {
    await requirePlayer();
    await act("join", { invitation_code: code });
  }
  async function start() {
    try {
      await act("start");
    } catch (error) {
      if (!(error instanceof ApiError && error.code === "too_many_rounds")) throw error;
      if (await confirmed(say("Start with fewer rounds?"), error.detail, say("Start now")))
        await act("start", { fit_rounds: true });
    }
  }
  async function leave() {
    const consequence = say("You are paired no more. A match that you are playing goes on, and counts.");
    if (status === "open" || (await confirmed(say("Withdraw?"), consequence, say("Withdraw")))) await act("leave");
  }
  async function cancel() {
    const consequence = say("It ends with no winner. Running matches go on outside it.");
    if (await confirmed(say("Cancel the tournament?"), consequence, say("Cancel the tournament")))
      followed.take(await call("DELETE", path));
  }

  return h(
    "div.row",
    null,
    mayJoin && h("button.primary", { onclick: doing(join) }, me ? say("Join again") : say("Join the tournament")),
    isHost &&
      (status === "open"
        ? h("button", { onclick: doing(start) }, say("Start now"))
        : h(
            "button",
            { onclick: doing(() => act(paused ? "resume" : "pause")) },
            paused ? say("Resume") : say("Pause"),
          )),
    me?.status === "playing" && h("button.quiet", { onclick: doing(leave) }, say("Withdraw")),
    isHost && h("button.quiet", { onclick: doing(cancel) }, say("Cancel the tournament")),
  );
}
