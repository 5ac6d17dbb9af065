/** The beam across the top of every page, and the footer. */

import { languageButton } from "./language-switch.js";
import { h } from "./lib/dom.js";
import { matchHref } from "./lib/games.js";
import { say, sayIn, sayParts } from "./lib/language.js";
import { redraw } from "./lib/screen.js";
import { currentPlayer, signInHref } from "./lib/session.js";
import { remember, remembered } from "./lib/storage.js";
import { inbox } from "./lobby/inbox.js";
import { badge } from "./people/buttons.js";
import { waitingCount } from "./people/contacts.js";

const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

/** Without a choice of the visitor's own, the device decides. */
function applyTheme() {
  document.documentElement.dataset.theme = remembered("theme") ?? "";
  redraw();
}

const isDark = () => (remembered("theme") ? remembered("theme") === "dark" : systemIsDark.matches);

function switchTheme() {
  const wantsDark = !isDark();
  remember("theme", wantsDark === systemIsDark.matches ? null : wantsDark ? "dark" : "light");
  applyTheme();
}

document.documentElement.dataset.theme = remembered("theme") ?? "";
systemIsDark.addEventListener("change", applyTheme);

export function beamView() {
  const player = currentPlayer();
  const awaiting = inbox.matches.filter((match) => match.your_turn && !location.hash.includes(match.id));
  /** @param {string} href @param {import("./lib/dom.js").Child} text @param {string} [kind] */
  const link = (href, text, kind) =>
    h("a", { href, class: kind, "aria-current": location.hash.startsWith(href) ? "page" : null }, text);
  return h(
    "header.beam",
    null,
    h(
      "a.brand.abridged",
      { href: "#/", "aria-label": say("meadhall: the hall") },
      h("img", { src: "/client/icon.svg", alt: "" }),
      h("span", null, "meadhall"),
    ),
    h(
      "nav",
      { "aria-label": say("Main") },
      awaiting.length > 0 &&
        h(
          "a.your-turn",
          { href: matchHref(awaiting[0]) },
          sayIn("short", "Your turn"),
          " ",
          h("b", null, awaiting.length),
        ),
      peopleLink(),
      link("#/stats", [statisticsIcon(), h("span", null, say("Statistics"))], "to-statistics"),
      player
        ? link("#/account", h("bdi", null, player.name || say("Account")), "abridged")
        : link(signInHref(), sayIn("heading", "Sign in")),
      languageButton(),
      h(
        "button.quiet",
        {
          "aria-label": say("Dark theme"),
          title: say("Light or dark"),
          "aria-pressed": isDark(),
          onclick: switchTheme,
        },
        themeIcon(),
      ),
    ),
  );
}

function peopleLink() {
  const count = waitingCount();
  const words = count ? say("People: {count} new", { count }) : say("People");
  return h(
    "a.to-people",
    {
      href: "#/people",
      "aria-label": words,
      title: words,
      "aria-current": location.hash === "#/people" ? "page" : null,
    },
    h(
      "svg",
      { viewBox: "0 0 22 20", width: 22, height: 20, "aria-hidden": true, fill: "currentColor" },
      h("circle", { cx: 8, cy: 6, r: 3.6 }),
      h("circle", { cx: 16, cy: 7, r: 2.8 }),
      h("path", { d: "M1 18a7 7 0 0 1 14 0zM16.5 18a8.5 8.5 0 0 0-2.3-6.2A5.2 5.2 0 0 1 21.5 18z" }),
    ),
    badge(count),
  );
}

const statisticsIcon = () =>
  h(
    "svg",
    { viewBox: "0 0 20 20", width: 20, height: 20, "aria-hidden": true, fill: "currentColor" },
    h("path", { d: "M2 18v-7h4v7zM8 18V3h4v15zM14 18V7h4v11z" }),
  );

function themeIcon() {
  return h(
    "svg",
    { viewBox: "0 0 20 20", width: 20, height: 20, "aria-hidden": true, fill: "currentColor" },
    h("circle", { cx: 10, cy: 10, r: 8, fill: "none", stroke: "currentColor", "stroke-width": 2 }),
    h("path", { d: "M10 2a8 8 0 0 1 0 16z" }),
  );
}

export const footerView = () =>
  h(
    "footer",
    null,
    sayParts("All that these pages do, they do through {api}.", {
      // Translators: the link leads to English, so say that.
      api: h("a", { href: "/docs", hreflang: "en" }, say("the public API")),
    }),
  );
