/** The strip that keeps the news within one touch. Its height never changes, so it never shifts the board. */

import { h } from "../lib/dom.js";
import { number, say, sayCount, sayIn } from "../lib/language.js";
import { seatClass, seatMark } from "../lib/seats.js";
import { captionOf, isRace } from "./pace.js";
import { openReport } from "./reports.js";
import { headlineOf } from "./summary.js";

/** @import { Board } from "../board/board.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { LogView } from "../match/log.js" */
/** @import { Chronicle, Line } from "./chronicle.js" */
/** @import { News } from "./news.js" */

/** @param {News} news */
export function newsStrip(news) {
  const { playback, reports } = news;
  const count = reports.waiting.length;
  return strip(
    isRace(playback.present),
    () => news.openLog(),
    playback.isPlaying
      ? h("button.lead.skip", { key: "skip", onclick: () => news.skip() }, say("Skip to the present"))
      : headline(news),
    count > 0 &&
      h(
        "button.waiting",
        { "aria-haspopup": "dialog", onclick: () => reports.openNext() },
        sayCount("{count} scoring", "{count} scorings", { count }),
      ),
  );
}

/** @param {Board} board @param {Chronicle} chronicle @param {LogView} log */
export function replayStrip(board, chronicle, log) {
  const lines = chronicle.between(chronicle.version - 1).filter(({ text }) => text);
  const line = headlineOf(captionOf(lines), null) ?? lines[0];
  const scoring = lines.find(({ report }) => report);
  return strip(
    false,
    () => log.open(),
    h("p.lead", { role: "status" }, line && words(line)),
    scoring &&
      h("button.waiting", { "aria-haspopup": "dialog", onclick: () => openReport(board, scoring) }, say("Scoring")),
  );
}

/** The caption, in the place of the action bar. @param {News} news */
export function captionBar({ playback: { caption } }) {
  return h(
    "section.action-bar.playing",
    { key: "playing" },
    caption.length
      ? caption.map(({ id, seat, text, weight }) =>
          h("p", { key: id, class: weight }, seat !== null && seatMark(seat), text),
        )
      : h("p.soft", null, say("Play goes on…")),
  );
}

/** @param {boolean} staysPut @param {() => void} openLog @param {...Child} parts */
const strip = (staysPut, openLog, ...parts) =>
  h(
    "section.news",
    { "aria-label": say("News"), class: staysPut && "stays-put" },
    parts,
    h("button.open-log", { "aria-haspopup": "dialog", onclick: openLog }, sayIn("of a match", "Log")),
  );

/** @param {News} news */
function headline(news) {
  const { board, missed } = news;
  const line = headlineOf(missed, board.sight.seat);
  if (!line) return h("p.lead.soft", null, h("span.abridged", null, say("Nothing new")));
  return h(
    "button.lead.headline",
    { "aria-haspopup": "dialog", onclick: () => news.openSummary() },
    h("span.words", null, h("small.abridged", null, news.title), words(line)),
    missed.length > 1 && h("span.tag", null, `+${number(missed.length - 1)}`),
  );
}

/** @param {Line} line */
const words = ({ seat, text, weight }) =>
  h("span.abridged", { class: [weight, seat !== null && seatClass(seat)] }, seat !== null && seatMark(seat), text);
