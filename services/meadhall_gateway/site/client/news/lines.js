/** One line of the log or the news, with its cards and its scoring within touch. */

import { readable } from "../board/reader.js";
import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { seatClass, seatMark } from "../lib/seats.js";
import { openReport } from "./reports.js";

/** @import { Board } from "../board/board.js" */
/** @import { Card } from "../kit.js" */
/** @import { Line } from "./chronicle.js" */

const LETTER = /[\p{L}\p{N}]/u;

/** @param {Board} board @param {Line} line @param {{isMarked: boolean, isRecent?: boolean}} how */
export function lineView(board, line, { isMarked, isRecent }) {
  const { id, seat, text, weight, report } = line;
  return h(
    "li.line",
    { key: id, class: [weight, isRecent && "recent", seat !== null && seatClass(seat)] },
    isMarked && seat !== null && seatMark(seat),
    board.drawing.card ? withCards(board, line) : text,
    report && [
      " ",
      h(
        "button.explain",
        { "aria-haspopup": "dialog", "aria-description": report.title, onclick: () => openReport(board, line) },
        say("See the scoring"),
      ),
    ],
  );
}

/** A name that the sentence has in another form follows it as a chip. @param {Board} board @param {Line} line */
function withCards(board, { text, cards }) {
  /** @type {(string | Card & {written: string})[]} */
  let parts = [text];
  /** @type {Card[]} */
  const chips = [];
  const distinct = [...new Map(cards.map((card) => [card.id, card])).values()];
  // The longest first, since "Iron" must not be found within "Ironclad" or "Iron Mine".
  for (const card of distinct.sort((one, other) => other.name.length - one.name.length)) {
    const index = parts.findIndex((part) => typeof part === "string" && placeOf(card.name, part) >= 0);
    if (index < 0) chips.push(card);
    else parts = parts.toSpliced(index, 1, ...splitAt(card, String(parts[index])));
  }
  return [
    parts.map((part) => (typeof part === "string" ? part : h("span.card-name", readable(board, part), part.written))),
    chips.map((card) => [" ", h("span.card-name.chip", readable(board, card), card.name)]),
  ];
}

/** @param {Card} card @param {string} text */
function splitAt({ id, name }, text) {
  const start = placeOf(name, text);
  const end = start + name.length;
  return [text.slice(0, start), { id, name, written: text.slice(start, end) }, text.slice(end)];
}

/** Where the name stands as whole words, in any case. @param {string} name @param {string} text */
function placeOf(name, text) {
  const [needle, hay] = [name.toLowerCase(), text.toLowerCase()];
  if (!name || hay.length !== text.length) return -1;
  for (let at = hay.indexOf(needle); at >= 0; at = hay.indexOf(needle, at + 1)) {
    if (!LETTER.test(hay.charAt(at - 1) + hay.charAt(at + needle.length))) return at;
  }
  return -1;
}
