/** The log: rounds and turns with the newest on top, and within a turn the cause before its effect. */

import { h } from "../lib/dom.js";
import { say } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { seatClass, seatName } from "../lib/seats.js";
import { lineView } from "../news/lines.js";
import { closeButton, openSheet } from "../news/sheets.js";

/** @import { Board } from "../board/board.js" */
/** @import { Child } from "../lib/dom.js" */
/** @import { Chronicle, Line, Round, Turn } from "../news/chronicle.js" */

const ROUNDS_OPEN = 2;

export class LogView {
  /** The rounds that the reader has opened or folded, by their place. @type {Map<number, boolean>} */
  #isOpen = new Map();
  #isWeightyOnly = false;
  /** What was drawn of a round or a turn, and for which state of it. @type {WeakMap<object, {state: string, view: Child}>} */
  #drawn = new WeakMap();
  #board;
  #chronicle;

  /** @param {Board} board @param {Chronicle} chronicle */
  constructor(board, chronicle) {
    this.#board = board;
    this.#chronicle = chronicle;
  }

  panel() {
    return h(
      "section.log.panel",
      null,
      h("div.row.apart", null, h("h2", null, say("What happened")), this.#filter()),
      h("div.rounds", { tabindex: 0, role: "group", "aria-label": say("Log, newest turn first") }, this.#rounds()),
    );
  }

  /** @param {() => Child} [settings] */
  open(settings) {
    /** @type {import("../news/sheets.js").Sheet} */
    const sheet = {
      kind: "whole-log",
      title: say("What happened"),
      body: () => [h("div.row.apart.settings", null, settings?.(), this.#filter()), this.#rounds()],
      foot: () => closeButton(sheet),
    };
    openSheet(sheet);
  }

  #filter() {
    /** @param {any} event */
    const onchange = (event) => {
      this.#isWeightyOnly = event.target.checked;
      this.#isOpen.clear();
      redraw();
    };
    const box = h("input", { type: "checkbox", checked: this.#isWeightyOnly, onchange });
    return h("label.tick", null, box, say("Highlights only"));
  }

  #rounds() {
    const { match, recent } = this.#board.sight;
    const recentFrom = Math.max(2, recent[0]?.version ?? Infinity);
    const rounds = this.#chronicle.rounds.filter(({ version }) => version <= match.version);
    return rounds
      .map((round, place) => {
        const isOpen = this.#isOpen.get(place) ?? (this.#isWeightyOnly || place >= rounds.length - ROUNDS_OPEN);
        const title = round.title ?? this.#untitled(place);
        const turns = () => round.turns.map((turn) => this.#turn(turn, title, match.version, recentFrom)).reverse();
        if (!title) return h("div.round", { key: place }, turns());
        /** @param {Event} event */
        const onclick = (event) => {
          event.preventDefault();
          this.#isOpen.set(place, !isOpen);
          redraw();
        };
        const draw = () =>
          h("details.round", { key: place, open: isOpen }, h("summary", { onclick }, title), isOpen && turns());
        return isOpen ? draw() : this.#once(round, title, draw);
      })
      .reverse();
  }

  /** @param {number} place */
  #untitled(place) {
    const { rounds } = this.#chronicle;
    if (rounds.length === 1) return "";
    return rounds[1].title && !place ? say("The start") : say("Part {number}", { number: place + 1 });
  }

  /** @param {Turn} turn @param {string} title Its round's. @param {number} upTo @param {number} recentFrom */
  #turn(turn, title, upTo, recentFrom) {
    const count = turn.lines.findLastIndex(({ version }) => version <= upTo) + 1;
    const old = turn.lines.findLastIndex(({ version }) => version < recentFrom) + 1;
    return this.#once(turn, `${count} ${old} ${this.#isWeightyOnly}`, () => {
      const { seat } = turn;
      /** @param {Line} line */
      const isShown = ({ text, weight, report }) =>
        text && text.replace(/\.$/, "") !== title && (!this.#isWeightyOnly || weight === "major" || report);
      const lines = turn.lines.slice(0, count).filter(isShown);
      return (
        lines.length > 0 &&
        h(
          "div.turn",
          { key: turn.lines[0].id, class: seat !== null && seatClass(seat) },
          seat !== null && h("h3", null, seatName(seat, this.#board.sight.names[seat])),
          h(
            "ol.lines",
            null,
            lines.map((line) =>
              lineView(this.#board, line, { isMarked: line.seat !== seat, isRecent: line.version >= recentFrom }),
            ),
          ),
        )
      );
    });
  }

  /** @param {Round | Turn} part @param {string} state @param {() => Child} draw */
  #once(part, state, draw) {
    if (this.#drawn.get(part)?.state !== state) this.#drawn.set(part, { state, view: draw() });
    return this.#drawn.get(part)?.view;
  }
}
