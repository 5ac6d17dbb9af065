/** A tournament, to join, host or watch; and without an id, the list or the form. */

import { withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { cover, gameName, matchHref } from "../lib/games.js";
import { say, sayIn, sayParts } from "../lib/language.js";
import { currentPlayer } from "../lib/session.js";
import { inbox } from "../lobby/inbox.js";
import { linkView } from "../lobby/invitation.js";
import { termsView } from "../lobby/lists.js";
import { Chat } from "../people/chat.js";
import { controlsView, ownState } from "../tournaments/controls.js";
import { Followed } from "../tournaments/followed.js";
import { openForm } from "../tournaments/form.js";
import { openList } from "../tournaments/list.js";
import { roundPanel } from "../tournaments/round.js";
import { playerLink, podiumView, standingsPanel } from "../tournaments/standings.js";
import { FORMATS, headCount, isOver, outlook, stateTag } from "../tournaments/words.js";

/** @import { Page, Visit } from "../lib/types.js" */

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open(visit) {
  const { parts, query, signal } = visit;
  const [id] = parts;
  if (!id || id === "new") return id ? openForm(visit) : openList(visit);
  const followed = await Followed.open(id, query.get("code"), signal);
  const ownMatch = () => inbox.matches.find((match) => match.tournament === id && !match.has_left);
  /** @type {Chat | undefined} */
  let chat;

  function chatPanel() {
    const { me, host } = followed.tournament;
    if (host !== currentPlayer()?.id && (!me || me.status === "removed")) return null;
    chat ??= new Chat(id, signal, { isPolled: true });
    return chat.isThere && h("section.panel.column", null, h("h2", null, sayIn("noun", "Chat")), chat.view());
  }

  function summaryPanel() {
    const { tournament } = followed;
    const { name, game, format, players, next, invitation_code: code } = tournament;
    const [match, own] = [ownMatch(), ownState(tournament, Boolean(ownMatch()))];
    const facts = [
      gameName(game),
      FORMATS[format].name,
      say("Tables of {size}", { size: players }),
      headCount(tournament),
    ];
    return h(
      "section.panel.column.covered.slim",
      null,
      cover(game),
      h(
        "header.row.apart",
        null,
        h("h1", null, h("bdi", null, name)),
        h("span.tag.urgent", { role: "status" }, stateTag(tournament)),
      ),
      h("p.soft", null, facts.join(" · ")),
      h("small", null, sayParts("Hosted by {name}", { name: playerLink(tournament.host, tournament.host_name) })),
      termsView(tournament),
      podiumView(followed),
      outlook(tournament) && h("p", null, !isOver(tournament) && [FORMATS[format].about, " "], outlook(tournament)),
      own && h("p.caution", { role: "status" }, own),
      match && h("a.button.primary", { href: matchHref(match) }, say("Go to your match")),
      controlsView(followed),
      !isOver(tournament) && linkView(withQuery(`#/tournaments/${id}`, { code })),
      h(
        "div.row.apart",
        null,
        next && h("a", { href: withQuery(`#/tournaments/${next}`, { code }) }, say("The next of this series")),
        tournament.round > 0 &&
          h("a", { href: followed.url("/export", { format: "csv" }), download: "" }, say("Download all results")),
      ),
    );
  }

  return {
    title: () => followed.tournament.name,
    view: () =>
      h(
        "div.page",
        null,
        h(
          "div.halves.tournament",
          null,
          h("div.column", null, summaryPanel(), chatPanel()),
          h("div.column", null, standingsPanel(followed), roundPanel(followed)),
        ),
      ),
  };
}
