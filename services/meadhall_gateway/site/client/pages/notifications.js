/** How a player is told of things while they are away, and of which. */

import { addressForm } from "../app/address-form.js";
import { loadChannels } from "../app/channels.js";
import { installView } from "../app/install.js";
import { pushState, turnPushOff, turnPushOn } from "../app/push.js";
import { call, get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { say, sayIn } from "../lib/language.js";
import { notify, report } from "../lib/notices.js";
import { redraw } from "../lib/screen.js";
import { currentPlayer } from "../lib/session.js";
import { remember } from "../lib/storage.js";
import * as signIn from "./sign-in.js";

/** @import { Page, Visit } from "../lib/types.js" */

const TOPICS = Object.entries({
  turns: say("It is my turn"),
  deadlines: say("My time is running out"),
  results: say("A match of mine has ended"),
  challenges: say("Challenges and rematches"),
  friends: say("New friends and requests"),
  chat: say("Messages in my chats"),
  tournaments: say("News of my tournaments"),
  moderation: say("What moderators decide"),
});

const PUSH_STATES = {
  on: say("This device is notified, even while the hall is closed."),
  off: say("This device can be notified, even while the hall is closed."),
  denied: say("Your browser blocks notifications from this hall. Allow them in its settings for this site."),
  insecure: say("Browsers give notifications only to sites with HTTPS, and this hall has none."),
  unsupported: say("This browser takes no notifications. On an iPhone, first add the hall to your Home Screen."),
};

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open(visit) {
  if (!currentPlayer()) return signIn.open({ ...visit, query: new URLSearchParams({ then: "notifications" }) });
  remember("notices seen", "yes");
  const { signal } = visit;
  const [{ push_key: key, email: hasEmail }, me, choices] = await Promise.all([
    loadChannels(signal),
    get("/v1/me", { signal }),
    get("/v1/me/notices", { signal }),
  ]);
  let [push, email] = await Promise.all([pushState(), get("/v1/me/email", { signal })]);
  const channels = Object.entries({
    ...(key && { push: sayIn("channel", "Devices") }),
    ...(hasEmail && { email: sayIn("channel", "E-mail") }),
  });

  // The link may have been opened in another tab, and the browser's settings changed.
  const lookAgain = async () => {
    [push, email] = await Promise.all([pushState(), get("/v1/me/email", { signal })]);
    redraw();
  };
  addEventListener("focus", () => lookAgain().catch(() => {}), { signal });

  async function switchPush() {
    try {
      await (push === "on" ? turnPushOff() : turnPushOn(key ?? ""));
    } catch (error) {
      if (!(error instanceof DOMException)) throw error;
      notify({ text: say("Your browser cannot reach its push service. Try again later."), isError: true });
    }
    push = await pushState();
  }

  /** @param {string} channel @param {string} topic @param {boolean} isWanted */
  async function choose(channel, topic, isWanted) {
    choices[channel][topic] = isWanted;
    redraw();
    try {
      await call("PATCH", "/v1/me/notices", { [channel]: { [topic]: isWanted } });
    } catch (error) {
      choices[channel][topic] = !isWanted;
      report(error);
    }
  }

  const pushView = () =>
    h(
      "section.panel.column",
      null,
      h("h2", null, say("On this device")),
      h("p", { role: "status" }, PUSH_STATES[push]),
      push === "off" && h("button.primary", { onclick: doing(switchPush) }, say("Turn notifications on")),
      push === "on" && h("button", { onclick: doing(switchPush) }, say("Turn notifications off")),
    );

  /** @param {[string, string]} topic @param {[string, string]} channel */
  const cell = ([topic, topicWords], [channel, channelWords]) =>
    h(
      "td",
      null,
      h(
        "label",
        null,
        h("input", {
          type: "checkbox",
          checked: choices[channel][topic],
          "aria-label": say("{topic}: {channel}", { topic: topicWords, channel: channelWords }),
          onchange: (/** @type {any} */ { target }) => choose(channel, topic, target.checked),
        }),
      ),
    );

  const topicsView = () =>
    h(
      "section.panel.column",
      null,
      h("h2", null, say("What you hear of")),
      h("p.soft", null, say("Nothing is sent while you are looking at the hall.")),
      h(
        "table.topics",
        null,
        h(
          "thead",
          null,
          h(
            "tr",
            null,
            h("td"),
            channels.map(([, words]) => h("th", { scope: "col" }, words)),
          ),
        ),
        h(
          "tbody",
          null,
          TOPICS.map((topic) =>
            h(
              "tr",
              null,
              h("th", { scope: "row" }, topic[1]),
              channels.map((channel) => cell(topic, channel)),
            ),
          ),
        ),
      ),
    );

  const view = () =>
    h(
      "div.page.narrow",
      null,
      h("header", null, h("h1", null, say("Notifications")), h("a", { href: "#/account" }, say("Your account"))),
      key && pushView(),
      hasEmail && addressForm(email, Boolean(me.username), (saved) => (email = saved)),
      channels.length ? topicsView() : h("p.panel", null, say("This hall sends no notifications.")),
      installView(),
    );
  return { title: () => say("Notifications"), view };
}
