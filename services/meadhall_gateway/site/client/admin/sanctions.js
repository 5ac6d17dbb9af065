/** The buttons that mute, rename and ban a player, as far as the key may. */

import { serverNow } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { doing, field, nameInput, select } from "../lib/forms.js";
import { notify } from "../lib/notices.js";
import { duration } from "../lib/words.js";
import { act, may } from "./key.js";
import { askFirst, time } from "./parts.js";
import { say } from "./texts.js";

const DAY_S = 86_400;
const LENGTHS_S = [3600, DAY_S, 3 * DAY_S, 7 * DAY_S, 30 * DAY_S, 365 * DAY_S];

/** @param {[number, string][]} more */
const lengthField = (...more) =>
  field(
    say("For how long"),
    select({ name: "seconds", value: String(DAY_S) }, [
      ...LENGTHS_S.map((seconds) => /** @type {[number, string]} */ ([seconds, duration(seconds)])),
      ...more,
    ]),
  );

/** @param {Record<string, any>} answer */
const timed = ({ seconds, reason }) => ({
  reason,
  until: Number(seconds) ? new Date(serverNow() + seconds * 1000).toISOString() : null,
});

/** @param {any} player */
export const muteInWords = ({ muted_until: until }) => until && say("Muted until {time}", { time: time(until) });

/** @param {any} player */
export const banInWords = ({ banned, banned_until: until }) =>
  banned && (until ? say("Banned until {time}", { time: time(until) }) : say("Banned for good"));

/**
 * By the route's last word. `ask` gives the request's body, and `done` the news from its reply.
 * @type {Record<string, {scope: string, verb: string, applies?: (player: any) => unknown, ask: (name: string, verb: string) => Promise<unknown>, done: (player: any) => string}>}
 */
const SANCTIONS = {
  mute: {
    scope: "mute",
    verb: say("Mute"),
    ask: (name, verb) =>
      askFirst(say("Mute {name}?", { name }), say("They can play, but write in no chat."), verb, lengthField()).then(
        timed,
      ),
    done: muteInWords,
  },
  unmute: {
    scope: "mute",
    verb: say("Lift the mute"),
    applies: (player) => player.muted_until,
    ask: (name, verb) => askFirst(verb, say("{name} can then write again.", { name }), verb),
    done: () => say("The mute is lifted."),
  },
  rename: {
    scope: "rename",
    verb: say("Rename"),
    ask: (name, verb) =>
      askFirst(
        say("Rename {name}?", { name }),
        say("They are told, and may choose another name."),
        verb,
        field(say("New name"), nameInput({ autocomplete: "off" })),
      ),
    done: ({ name }) => say("The player is now called {name}.", { name }),
  },
  ban: {
    scope: "ban",
    verb: say("Ban"),
    ask: (name, verb) =>
      askFirst(
        say("Ban {name}?", { name }),
        say("They are locked out at once. Their clocks run on, so they may lose on time."),
        verb,
        lengthField([0, say("For good")]),
      ).then(timed),
    done: banInWords,
  },
  unban: {
    scope: "ban",
    verb: say("Lift the ban"),
    applies: (player) => player.banned,
    ask: (name, verb) => askFirst(verb, say("{name} can then play again.", { name }), verb),
    done: () => say("The ban is lifted."),
  },
};

/** @param {{id: string, name: string}} player It takes on what the server says of them afterwards. @param {() => void} [changed] */
export function sanctionButtons(player, changed) {
  return Object.entries(SANCTIONS).map(([route, { scope, verb, applies, ask, done }]) => {
    async function impose() {
      Object.assign(player, await act(`/players/${player.id}/${route}`, await ask(player.name, verb)));
      notify({ text: done(player) });
      changed?.();
    }
    return may(scope) && (!applies || Boolean(applies(player))) && h("button", { onclick: doing(impose) }, verb);
  });
}
