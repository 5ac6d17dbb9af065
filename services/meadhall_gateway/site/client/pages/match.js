/** Playing or watching a match. */

import { Board } from "../board/board.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { gameName } from "../lib/games.js";
import { sayIn } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { actionBar } from "../match/action-bar.js";
import { helpButton } from "../match/help.js";
import { resignButton } from "../match/leaving.js";
import { LiveMatch } from "../match/live-match.js";
import { logView, standingEvents } from "../match/log.js";
import { playersView, runClocks } from "../match/players.js";
import { resultPanel } from "../match/result.js";

/** @import { Page, Visit } from "../lib/types.js" */

/** @param {Visit} visit @returns {Promise<Page>} */
export async function open({ parts: [gameId, matchId], query, signal }) {
  const url = `/v1/games/${gameId}/matches/${matchId}`;
  const live = new LiveMatch(await get(url, { signal }), signal);
  const board = await Board.load(live.match, query.has("plain"));
  /** @type {ReturnType<typeof resultPanel> | undefined} */
  let result;

  board.onAction = (action) => live.play(action);
  live.onChange = () => {
    const { match } = live;
    board.update(match, standingEvents(live.entries, match.version), live.recentAfter);
    if (match.result) result ??= resultPanel(board, url, match.result, signal);
    redraw();
  };
  live.onChange();
  runClocks(signal);
  addEventListener("keydown", (event) => event.key === "Escape" && board.putDown(), { signal });

  return {
    title: () =>
      (live.match.decision && !live.match.optional ? `${sayIn("short", "Your turn")} · ` : "") + gameName(gameId),
    view: () =>
      h(
        "div.match",
        { "data-status": live.match.status, "aria-busy": live.isSending },
        h("h1.unseen", null, gameName(gameId)),
        playersView(board, true),
        h("div.play-area", null, result?.(), board.view(), !result && actionBar(board, live)),
        h("aside", null, logView(board.sight), h("div.row.apart", null, helpButton(live.match), resignButton(live))),
      ),
  };
}
