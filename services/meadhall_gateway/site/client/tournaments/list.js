/** Tournaments as rows: in the hall, and on their own page. */

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { cover, gameName } from "../lib/games.js";
import { say } from "../lib/language.js";
import { poll } from "../lib/loading.js";
import { currentPlayer } from "../lib/session.js";
import { clockTerms, dayAndTime } from "../lib/words.js";
import { inbox } from "../lobby/inbox.js";
import { rowList } from "../lobby/lists.js";
import { FORMATS, headCount, isOver, stateTag } from "./words.js";

/** @import { Page, Visit } from "../lib/types.js" */

const EVERY_MS = 15_000;

/** @param {any} tournament */
function tournamentRow(tournament) {
  const { id, game, name, format, clock, status, starts_at: start } = tournament;
  const facts = [gameName(game), FORMATS[format].name, clockTerms(clock), headCount(tournament)];
  const detail = [...facts, ...(status === "open" && start ? [dayAndTime(start)] : [])].join(" · ");
  return h(
    "li",
    { key: id },
    h(
      "a",
      { href: `#/tournaments/${id}` },
      cover(game),
      h("span.what", null, h("strong", null, h("bdi", null, name)), h("small", null, detail)),
      h("span.tag", null, stateTag(tournament)),
    ),
  );
}

/** Beside one of the visitor's running matches. @param {string} matchId */
export function tournamentLink(matchId) {
  const id = inbox.matches.find((match) => match.id === matchId)?.tournament;
  return id && h("a", { href: `#/tournaments/${id}` }, say("This match's tournament"));
}

const newButton = () => h("a.button", { href: "#/tournaments/new" }, say("Host a tournament"));
const NONE_NOW = say("No tournament is open or under way.");

/** The hall's panel: the visitor's own first. @param {AbortSignal} signal */
export function tournamentsPanel(signal) {
  /** @type {Record<"own" | "current", any[]>} */
  const lists = { own: [], current: [] };
  poll("/v1/tournaments?status=current&limit=4", EVERY_MS, signal, ({ items }) => {
    lists.current = items;
  }).catch(() => {}); // a server of an earlier release has none
  if (currentPlayer())
    poll("/v1/me/tournaments?status=current", EVERY_MS, signal, ({ items }) => {
      lists.own = items;
    }).catch(() => {});
  return () => {
    const others = lists.current.filter(({ id }) => !lists.own.some((own) => own.id === id));
    return h(
      "section.panel.column.tournament-list",
      null,
      h("h2", null, say("Tournaments")),
      rowList([...lists.own, ...others].map(tournamentRow), NONE_NOW),
      h("div.row.apart", null, newButton(), h("a", { href: "#/tournaments" }, say("All tournaments"))),
    );
  };
}

/** @param {Visit} visit @returns {Promise<Page>} */
export async function openList({ signal }) {
  const [own, current, finished] = await Promise.all([
    currentPlayer() ? get("/v1/me/tournaments", { signal }) : { items: [] },
    get("/v1/tournaments?status=current", { signal }),
    get("/v1/tournaments?status=finished&limit=20", { signal }),
  ]);
  own.items.sort((/** @type {any} */ one, /** @type {any} */ other) => Number(isOver(one)) - Number(isOver(other)));
  /** @param {string} title @param {any} page @param {string} [whenEmpty] */
  function section(title, page, whenEmpty) {
    async function more() {
      const next = await get(page.next, { signal });
      Object.assign(page, { items: [...page.items, ...next.items], next: next.next });
    }
    return (
      (whenEmpty || page.items.length > 0) &&
      h(
        "section.panel.column.tournament-list",
        null,
        h("h2", null, title),
        rowList(page.items.map(tournamentRow), whenEmpty ?? ""),
        page.next && h("button", { onclick: doing(more) }, say("Show more")),
      )
    );
  }
  return {
    title: () => say("Tournaments"),
    view: () =>
      h(
        "div.page",
        null,
        h("header.row.apart", null, h("h1", null, say("Tournaments")), newButton()),
        section(say("Your tournaments"), own),
        section(say("Open or under way"), current, NONE_NOW),
        section(say("Lately finished"), finished),
      ),
  };
}
