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

/** @param {number} seconds */
export function duration(seconds) {
  if (seconds >= 86_400) return measured(Math.round(seconds / 86_400), "day");
  if (seconds >= 3600) return measured(Math.round(seconds / 3600), "hour");
  // `Intl` has "mins" and "secs", but not the usual symbols.
  if (seconds >= 120 || seconds === 60) return say("{minutes} min", { minutes: Math.round(seconds / 60) });
  return say("{seconds} s", { seconds: Math.round(seconds) });
}

/** As a clock shows it. @param {number} seconds */
export function clockFace(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  // Translators: on a small clock. `Intl`'s narrow units do not match each other in every language.
  if (hours >= 24) return say("{days}d {hours}h", { days: Math.floor(hours / 24), hours: hours % 24 });
  if (hours) return say("{hours}h {minutes}m", { hours, minutes });
  return `${minutes}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {import("./types.js").Clock} clock */
export function clockTerms({ per_decision_s: each, bank_s: bank = 0, increment_s: increment }) {
  if (each) return say("{time} a decision", { time: duration(each) });
  return increment ? `${duration(bank)} + ${duration(increment)}` : duration(bank);
}

/** @param {string} moment */
export const day = (moment) => new Date(moment).toLocaleDateString(locale, { day: "numeric", month: "short" });
