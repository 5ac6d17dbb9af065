/** Reporting and blocking a player. */

import { call, post } from "../lib/api.js";
import { ask, choices, confirmed } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { field, tick } from "../lib/forms.js";
import { say } from "../lib/language.js";
import { notify, report } from "../lib/notices.js";
import { refreshChats, refreshFriends } from "./contacts.js";

/** @import { Named } from "./contacts.js" */

/** Gives whether the player was blocked too. @param {Named} who @param {{message?: string, match?: string}} [about] */
export async function reportPlayer(who, about) {
  const hint = about?.message
    ? say("A moderator will see this message and those around it.")
    : say("A moderator will see what you two have lately written to each other.");
  for (let reason = ""; ;) {
    const answer = await ask(say("Report {name}", { name: who.name }), () => [
      field(
        say("What happened?"),
        h("textarea", { name: "reason", required: true, maxlength: 1000, rows: 3, autofocus: true, value: reason }),
        hint,
      ),
      tick("block", say("Block this player too"), false),
      choices(h("button.primary", null, say("Send the report"))),
    ]);
    if (!answer) return false;
    reason = answer.reason.trim();
    if (!reason) continue; // the field then asks to be filled in
    try {
      await post("/v1/reports", { player: who.id, reason, ...about });
    } catch (error) {
      report(error);
      continue; // with what was typed
    }
    notify({ text: say("Thank you. A moderator will look at it.") });
    if (answer.block) await block(who);
    return Boolean(answer.block);
  }
}

/** Gives whether it was done. @param {Named} who */
export async function askToBlock(who) {
  const consequence = say(
    "You two will no longer be paired, share a table, or see each other's messages. They get no notice, but may work it out from what is refused.",
  );
  const isSure = await confirmed(say("Block {name}?", { name: who.name }), consequence, say("Block"));
  if (isSure) await block(who);
  return isSure;
}

/** @param {Named} who */
async function block(who) {
  await call("PUT", `/v1/me/blocks/${who.id}`);
  await Promise.all([refreshFriends(), refreshChats()]);
}
