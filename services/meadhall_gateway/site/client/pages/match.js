/** Playing or watching a match. */

import { Board } from "../board/board.js";
import { Help } from "../help/help.js";
import { get, getAll } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gameName } from "../lib/games.js";
import { sayIn } from "../lib/language.js";
import { actionBar } from "../match/action-bar.js";
import { resignButton } from "../match/leaving.js";
import { LiveMatch } from "../match/live-match.js";
import { playersView, runClocks } from "../match/players.js";
import { resultPanel } from "../match/result.js";
import { News } from "../news/news.js";
import { captionBar, newsStrip } from "../news/strip.js";
import { Company } from "../people/company.js";
import { tournamentLink } from "../tournaments/list.js";

/** @import { Page, Visit } from "../lib/types.js" */

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ parts: [gameId, matchId], query, signal }) {
  const url = `/v1/games/${gameId}/matches/${matchId}`;
  const opened = await get(url, { signal });
  // In one reply, since a socket would bring a long past in hundreds of frames.
  const [board, past] = await Promise.all([
    Board.load(opened, query.has("plain")),
    getAll(`${url}/events`, { signal }),
  ]);
  const live = new LiveMatch(opened, past.slice(0, opened.version), signal);
  const help = await Help.load(board, live, { query, signal });
  const company = new Company(live.match, signal);
  const news = new News(url, live, board, signal);
  /** @type {ReturnType<typeof resultPanel> | undefined} */
  let result;

  board.onAction = (action) => live.play(action);
  live.onChange = () => news.update();
  news.onChange = () => {
    const { match } = board.sight;
    if (match.result) result ??= resultPanel(board, news.chronicle, url, match.result, signal);
  };
  news.update();
  runClocks(signal);

  /** @param {KeyboardEvent} event */
  function escape(event) {
    if (event.key !== "Escape" || document.querySelector("dialog[open]")) return;
    event.preventDefault(); // or it would go on to close the scoring that a skip brings up
    if (news.playback.isPlaying) news.skip();
    else board.putDown();
  }
  addEventListener("keydown", escape, { signal });

  const bar = () =>
    news.playback.isPlaying && live.isConnected
      ? captionBar(news)
      : actionBar(board, live, { tools: help.hint.button() });
  return {
    title: () =>
      (live.match.decision && !live.match.optional ? `${sayIn("short", "Your turn")} · ` : "") + gameName(gameId),
    view: () =>
      h(
        "div.match",
        { "data-status": board.sight.match.status, "aria-busy": live.isSending },
        h("h1.unseen", null, gameName(gameId)),
        playersView(board, live.match, company),
        newsStrip(news),
        h("div.play-area", null, result?.(), board.view(), help.inBar(!result && bar())),
        h(
          "aside",
          null,
          help.beside(),
          !result && tournamentLink(matchId),
          company.panel(Boolean(result)),
          news.log.panel(),
          h("div.row.apart", null, help.button(), resignButton(live)),
        ),
        news.view(),
      ),
  };
}
