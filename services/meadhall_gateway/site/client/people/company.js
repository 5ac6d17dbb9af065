/** The other people at a match: which of them are connected, and the chat. */

import { notificationsHint } from "../app/channels.js";
import { withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { say, sayIn } from "../lib/language.js";
import { longPoll } from "../lib/loading.js";
import { DELETED, seatNames } from "../lib/names.js";
import { seatName } from "../lib/seats.js";
import { currentPlayer } from "../lib/session.js";
import { friendButtons, presenceDot } from "./buttons.js";
import { Chat } from "./chat.js";

/** @import { Match } from "../lib/types.js" */

export class Company {
  /** @type {(boolean | null)[]} */
  #connected = [];
  #state = "";
  #match;
  #chat;

  /** @param {Match} match @param {AbortSignal} signal */
  constructor(match, signal) {
    this.#match = match;
    const [hasOthers, isSpectator] = [this.#others().length > 0, match.seat === null];
    /** @param {{from: string}} message */
    const authorView = ({ from }) => {
      const seat = match.seats.findIndex(({ player }) => player === from);
      return seat >= 0 && seatName(seat, seatNames(match)[seat]);
    };
    if (currentPlayer() && (hasOthers || isSpectator))
      this.#chat = new Chat(match.id, signal, { isPolled: isSpectator, authorView });
    if (hasOthers) this.#followPresence(signal).catch(() => {}); // the lobby forgets a match after a week
  }

  /** @param {number} seat */
  dot(seat) {
    const isThere = this.#connected[seat];
    return (
      typeof isThere === "boolean" &&
      seat !== this.#match.seat &&
      presenceDot(isThere, isThere ? say("Connected") : say("Not connected"))
    );
  }

  /** @param {boolean} isOver Rivals can then be made friends on the spot. */
  panel(isOver) {
    const isSpectator = this.#match.seat === null;
    return (
      this.#chat?.isThere &&
      h(
        "section.panel.column.match-chat",
        null,
        h("h2", null, isSpectator ? say("Spectators' chat") : sayIn("noun", "Chat")),
        isSpectator && h("small", null, say("The players cannot read it.")),
        this.#chat.view(),
        !isOver && !isSpectator && !this.#match.live && notificationsHint(),
        isOver &&
          !isSpectator &&
          this.#others().map(({ seat, id, name }) =>
            h("div.row.apart", { key: id }, seatName(seat, name), friendButtons({ id, name })),
          ),
      )
    );
  }

  #others() {
    const names = seatNames(this.#match);
    return this.#match.seats.flatMap(({ player, name }, seat) =>
      player && seat !== this.#match.seat && name !== DELETED ? { seat, id: player, name: names[seat] } : [],
    );
  }

  /** @param {AbortSignal} signal */
  #followPresence(signal) {
    const path = () => withQuery(`/v1/matches/${this.#match.id}/presence`, { after: this.#state });
    return longPoll(path, signal, ({ connected, state }) => ([this.#connected, this.#state] = [connected, state]));
  }
}
