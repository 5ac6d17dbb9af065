/** One chat on the screen: its messages, and the line to write in. */

import { ApiError, call, get, getAll, post, withQuery } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing, submitting } from "../lib/forms.js";
import { locale, say } from "../lib/language.js";
import { inTurn, longPoll } from "../lib/loading.js";
import { playerName } from "../lib/names.js";
import { afterPaint, redraw } from "../lib/screen.js";
import { currentPlayer } from "../lib/session.js";
import { day } from "../lib/words.js";
import { refreshChats } from "./contacts.js";
import { reportPlayer } from "./reporting.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Message } from "./contacts.js" */

const LONGEST_MESSAGE = 1000;
const MOST_SHOWN = 500;
const AT_THE_END_PX = 40;

/** @type {Set<Chat>} */
export const openChats = new Set();

export class Chat {
  /** @type {Message[]} */
  messages = [];
  /** False until it has been read, and for one that the lobby has forgotten or that is not for this player. */
  isThere = false;
  #isOnScreen = false;
  #readUpTo = "";
  /** @type {HTMLElement | null} */
  #list = null;
  /** Drawn again only when they change, since a match redraws often. @type {{of?: Message[], view?: Child}} */
  #drawn = {};

  /**
   * @param {string} id @param {AbortSignal} signal
   * @param {{isPolled?: boolean, authorView?: (message: Message) => Child}} [options] Spectators, and
   * those in a large tournament, get no events until they have written, so their chats are polled.
   */
  constructor(id, signal, { isPolled = false, authorView } = {}) {
    this.id = id;
    this.signal = signal;
    this.path = `/v1/chats/${id}`;
    this.authorView = authorView;
    this.catchUp = inTurn(async () => this.#take(await getAll(this.#newer(), { signal })));
    openChats.add(this);
    signal.addEventListener("abort", () => openChats.delete(this));
    document.addEventListener("visibilitychange", () => this.#markRead(), { signal });
    this.loaded = this.catchUp();
    if (isPolled)
      this.loaded.then(() =>
        longPoll(
          () => this.#newer(),
          signal,
          ({ items }) => this.#take(items),
        ).catch(() => {}),
      );
  }

  get isInView() {
    return this.#isOnScreen && !document.hidden;
  }

  bringIntoView() {
    this.#list?.parentElement?.scrollIntoView({ block: "center" });
  }

  /** @param {string | null} [whyClosed] In place of the line to write in. */
  view(whyClosed) {
    if (this.#drawn.of !== this.messages) this.#drawn = { of: this.messages, view: this.#listView() };
    return h("div.chat", null, this.#drawn.view, whyClosed ? h("small", null, whyClosed) : this.#formView());
  }

  #newer() {
    return withQuery(`${this.path}/messages`, { after: this.messages.at(-1)?.id ?? "0" });
  }

  /** @param {Message[]} found */
  #take(found) {
    const list = this.#list;
    const wasAtTheEnd = !list || list.scrollHeight - list.scrollTop - list.clientHeight < AT_THE_END_PX;
    const fresh = found.filter(({ id }) => id > (this.messages.at(-1)?.id ?? ""));
    if (fresh.length) this.messages = [...this.messages, ...fresh].slice(-MOST_SHOWN);
    this.isThere = true;
    this.#markRead();
    if (fresh.length && (wasAtTheEnd || fresh.at(-1)?.from === currentPlayer()?.id)) afterPaint(() => this.#scroll());
    else redraw();
  }

  #scroll() {
    this.#list?.scrollTo(0, this.#list.scrollHeight);
  }

  #markRead() {
    const newest = this.messages.at(-1)?.id;
    if (!newest || newest === this.#readUpTo || !this.isInView) return;
    this.#readUpTo = newest;
    call("PUT", `${this.path}/read`, { message: newest }).then(refreshChats, () => (this.#readUpTo = ""));
  }

  /** @param {HTMLElement} list */
  #watch(list) {
    this.#list = list;
    this.#scroll();
    const observer = new IntersectionObserver(
      (changes) => {
        this.#isOnScreen = Boolean(changes.at(-1)?.isIntersecting);
        this.#markRead();
      },
      { threshold: 0.6 },
    );
    observer.observe(list);
    this.signal.addEventListener("abort", () => observer.disconnect());
  }

  #listView() {
    return h(
      "div.messages",
      {
        role: "log",
        "aria-label": say("Messages"),
        tabindex: 0,
        mounted: (/** @type {any} */ list) => this.#watch(list),
      },
      this.messages.length
        ? this.messages.map((message) => this.#messageView(message))
        : h("small", null, say("Nobody has written yet.")),
    );
  }

  /** @param {Message} message */
  #messageView(message) {
    const isOwn = message.from === currentPlayer()?.id;
    const name = playerName(message.name);
    const report = async () => {
      const isBlocked = await reportPlayer({ id: message.from, name }, { message: message.id });
      if (isBlocked) this.messages = this.messages.filter(({ from }) => from !== message.from);
    };
    return h(
      "div.message",
      { key: message.id, class: isOwn && "own-message" },
      h(
        "div.byline",
        null,
        h("a.abridged", { href: `#/players/${message.from}` }, this.authorView?.(message) || h("bdi", null, name)),
        h("time", { datetime: message.at }, timeOf(message.at)),
        !isOwn &&
          h(
            "button.quiet",
            { "aria-label": say("Report this message"), title: say("Report this message"), onclick: doing(report) },
            flagIcon(),
          ),
      ),
      h("p", { dir: "auto", translate: "no" }, message.text),
    );
  }

  #formView() {
    /** The words stay in the line until the server has them. @param {Record<string, string>} values @param {HTMLFormElement} form */
    const send = async ({ text }, form) => {
      if (!text.trim()) return;
      await post(`${this.path}/messages`, { text }).catch(explain);
      const line = /** @type {HTMLInputElement} */ (form.elements.namedItem("text"));
      if (line.value.startsWith(text)) line.value = line.value.slice(text.length);
      this.catchUp();
    };
    return h(
      "form",
      { onsubmit: submitting(send) },
      h("input", {
        name: "text",
        dir: "auto",
        maxlength: LONGEST_MESSAGE,
        autocomplete: "off",
        enterkeyhint: "send",
        "aria-label": say("Your message"),
        placeholder: say("Your message"),
      }),
      h("button", null, say("Send")),
    );
  }
}

/** Throws it again, and says when a mute ends. @param {unknown} error */
async function explain(error) {
  if (!(error instanceof ApiError && error.code === "muted")) throw error;
  const end = new Date((await get("/v1/me")).muted_until);
  const until = end.toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });
  throw new ApiError(error.status, error.code, say("A moderator has muted you until {until}.", { until }));
}

/** @param {string} moment */
function timeOf(moment) {
  const time = new Date(moment).toLocaleTimeString(locale, { timeStyle: "short" });
  return new Date(moment).toDateString() === new Date().toDateString() ? time : `${day(moment)}, ${time}`;
}

const flagIcon = () =>
  h(
    "svg",
    {
      viewBox: "0 0 16 16",
      width: 14,
      height: 14,
      "aria-hidden": true,
      fill: "none",
      stroke: "currentColor",
      "stroke-width": 1.5,
    },
    h("path", { d: "M3 15V2h10l-2.5 3.5L13 9H3" }),
  );
