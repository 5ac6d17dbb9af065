/** The account page's parts on time away, and on having the only possible action played. */

import { call, get, serverNow } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing, field, submitting } from "../lib/forms.js";
import { gameName, matchHref } from "../lib/games.js";
import { say, sayCount } from "../lib/language.js";
import { report } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { dayAndTime, duration } from "../lib/words.js";
import { inbox, refreshInbox } from "../lobby/inbox.js";

const DAY_S = 86_400;
const USUAL_DAYS = 7;
const [AWAY, AUTO_PLAY] = ["/v1/me/away", "/v1/me/auto-play"];

/** Their view. @param {AbortSignal} signal */
export async function slowPlaySections(signal) {
  const [away, { auto_play: isOn }] = await Promise.all([get(AWAY, { signal }), get(AUTO_PLAY, { signal })]);
  const sections = [awaySection(away), autoPlaySection(isOn)];
  return () => sections.map((section) => section());
}

/** To the minute before, so that a device whose time is a little ahead stays within the allowance. @param {number} days */
const afterDays = (days) => Math.floor(serverNow() / 60_000) * 60_000 + days * DAY_S * 1000;

/** @param {any} away As `/v1/me/away` gives it. */
function awaySection(away) {
  let days = Math.min(USUAL_DAYS, Math.max(1, Math.floor(away.left_s / DAY_S)));

  /** @param {string} method @param {unknown} [body] */
  async function change(method, body) {
    away = await call(method, AWAY, body);
    refreshInbox();
  }

  function form() {
    const bookedS = away.until ? Math.max(0, Date.parse(away.until) - serverNow()) / 1000 : 0;
    const most = Math.floor((away.left_s + bookedS) / DAY_S);
    const oninput = (/** @type {any} */ event) => {
      days = Number(event.target.value);
      redraw();
    };
    return (
      most > 0 &&
      h(
        "form.column",
        { onsubmit: submitting(() => change("PUT", { until: new Date(afterDays(days)).toISOString() })) },
        field(
          say("Days away, from now"),
          h("input", { type: "number", min: 1, max: most, required: true, value: days || "", oninput }),
          days >= 1 && days <= most && say("Away until {time}", { time: dayAndTime(afterDays(days)) }),
        ),
        h("button", null, away.until ? say("Change the return") : say("Take time away")),
      )
    );
  }

  const allowance = () => ({ left: duration(away.left_s, 2), whole: duration(away.allowance_s, 2) });
  return () =>
    Boolean(away.allowance_s || away.until) &&
    h(
      "section.panel.column",
      null,
      h("h2", null, say("Time away")),
      h("p", null, say("While you are away your clock stands still in slow matches, and your rivals see until when.")),
      away.until && [
        h(
          "p",
          { role: "status" },
          h("strong", null, say("You are away until {time}", { time: dayAndTime(away.until) })),
        ),
        h("button.primary", { onclick: doing(() => change("DELETE")) }, say("Come back now")),
      ],
      unpausedView(away.unpaused),
      form(),
      h(
        "small",
        null,
        say("Left: {left}, of {whole} in any twelve months. If you come back early, you keep the rest.", allowance()),
      ),
    );
}

/** @param {string[]} ids */
function unpausedView(ids) {
  const matches = inbox.matches.filter(({ id }) => ids.includes(id));
  return (
    matches.length > 0 &&
    h(
      "div.caution.column",
      null,
      sayCount(
        "Time away does not stop your clock in this match:",
        "Time away does not stop your clock in these matches:",
        { count: matches.length },
      ),
      matches.map((match) => h("a", { key: match.id, href: matchHref(match) }, gameName(match.game))),
    )
  );
}

/** @param {boolean} isOn */
function autoPlaySection(isOn) {
  /** @param {any} event */
  function onchange({ target }) {
    call(target.checked ? "PUT" : "DELETE", AUTO_PLAY).catch((error) => {
      target.checked = !target.checked;
      report(error);
    });
  }
  return () =>
    h(
      "section.panel.column",
      null,
      h("h2", null, say("When you have no choice")),
      h(
        "label.tick",
        null,
        h("input", { type: "checkbox", checked: isOn, onchange }),
        say("In slow matches, play my only possible action for me"),
      ),
      h(
        "small",
        null,
        say(
          "This gives something away. An answer that comes at once tells your rivals that you had no choice, such as no card to defend with. One that does not come tells them that you have a choice.",
        ),
      ),
    );
}
