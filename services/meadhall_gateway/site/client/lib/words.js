/** Numbers, times and identifiers as people read them, in the page's language. */

import { locale, number, say, sayIn } from "./language.js";
import { capitalised } from "./translator.js";

/** For an identifier that has no label: "end_turn" becomes "End turn". @param {string} identifier */
export const titled = (identifier) => capitalised(identifier.replace(/[_-]/g, " "));

/** A rating or a mark on an axis, whose four digits stay together. @param {number} value */
export const figure = (value) => number(value, { useGrouping: "min2" });

/** @param {number | null} share */
export const percent = (share) => (share === null ? "–" : number(share, { style: "percent" }));

// English endings, where a catalogue has none yet, need the English rule.
const hasOwnEndings = sayIn("ordinal other", "{place}th", { place: "" }) !== "th";
const ordinalRules = new Intl.PluralRules(hasOwnEndings ? locale : "en", { type: "ordinal" });

/** `Intl` knows which numbers take the same ending, but not the endings. @param {number} place */
export const ordinal = (place) =>
  ({
    // Translators: a place in a ranking, by CLDR's ordinal categories. Where yours lacks one, repeat "other".
    zero: sayIn("ordinal zero", "{place}th", { place }),
    one: sayIn("ordinal one", "{place}st", { place }),
    two: sayIn("ordinal two", "{place}nd", { place }),
    few: sayIn("ordinal few", "{place}rd", { place }),
    many: sayIn("ordinal many", "{place}th", { place }),
    other: sayIn("ordinal other", "{place}th", { place }),
  })[ordinalRules.select(place)];

/** @param {number} count @param {string} unit */
const measured = (count, unit) => number(count, { style: "unit", unit, unitDisplay: "long" });

/** Whole days, hours, minutes and seconds, never more than there are. @param {number} seconds */
function split(seconds) {
  const whole = Math.max(0, Math.floor(seconds));
  return [Math.floor(whole / 86_400), Math.floor(whole / 3600) % 24, Math.floor(whole / 60) % 60, whole % 60];
}

/** To the second, unless `units` keeps only that many, from the largest down. @param {number} length In seconds. */
export function duration(length, units = 4) {
  const counts = split(length);
  const [days, hours, minutes, seconds] = counts;
  // `Intl` has "mins" and "secs", but not the usual symbols.
  const words = [
    measured(days, "day"),
    measured(hours, "hour"),
    say("{minutes} min", { minutes }),
    say("{seconds} s", { seconds }),
  ];
  const largest = counts.findIndex(Boolean);
  return words.filter((_, unit) => counts[unit] && unit < largest + units).join(" ") || words[3];
}

/** For running text, where no line may end between a number and its unit. @param {number} seconds */
const unbroken = (seconds) => duration(seconds).replace(/(\d) /g, "$1\u00a0");

/** To the minute, and in the last hour to the second. @param {number} seconds */
export const timeLeft = (seconds) => unbroken(seconds < 3600 ? seconds : seconds - (seconds % 60));

/** As a clock shows it. @param {number} left In seconds. */
export function clockFace(left) {
  const [days, hours, minutes, seconds] = split(left);
  // Translators: on a small clock. `Intl`'s narrow units do not match each other in every language.
  if (days) return say("{days}d {hours}h", { days, hours });
  const padded = (/** @type {number} */ count) => String(count).padStart(2, "0");
  return `${hours ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds)}`;
}

/** @param {import("./types.js").Clock} clock */
export function clockTerms({ per_decision_s: each, per_turn_s: turn, bank_s: bank = 0, increment_s: increment }) {
  if (turn) return say("{time} a turn", { time: duration(turn) });
  if (each) return say("{time} a decision", { time: duration(each) });
  return increment ? `${duration(bank)} + ${duration(increment)}` : say("{time} each", { time: duration(bank) });
}

/** What those terms mean, in a sentence. @param {import("./types.js").Clock} clock */
export function clockExplained({ per_decision_s: each, per_turn_s: turn, bank_s: bank = 0, increment_s: increment }) {
  if (turn)
    return say("Each player has {time} for a whole turn, however many decisions it takes.", { time: unbroken(turn) });
  if (each) return say("Each player has {time} for every decision.", { time: unbroken(each) });
  if (!increment) return say("Each player has {time} for the whole match.", { time: unbroken(bank) });
  return say("Each player has {time} for the whole match, and gains {more} with every decision.", {
    time: unbroken(bank),
    more: unbroken(increment),
  });
}

/** @param {string} moment */
export const day = (moment) => new Date(moment).toLocaleDateString(locale, { day: "numeric", month: "short" });

/** @param {string | number} moment */
export const dayAndTime = (moment) =>
  new Date(moment).toLocaleString(locale, { day: "numeric", month: "short", hour: "numeric", minute: "2-digit" });
