/** A game's options in players' words, from their JSON Schemas and the game's labels. */

import { games, labelsOf } from "../lib/games.js";
import { say } from "../lib/language.js";
import { figure, titled } from "../lib/words.js";

/**
 * @typedef {object} Option
 * @property {string} key
 * @property {string} name
 * @property {any} schema
 * @property {Record<string, string>} choices The words for its values, by each value as text.
 * @property {unknown[] | null} values All that are legal, or null if they cannot be listed.
 * @property {number | undefined} perSecond For a length of time, how many of its units make a second.
 */

const LONGEST_LISTED_RANGE = 12;
/** @type {Record<string, number>} */
const PER_SECOND = { ms: 1000, s: 1 };

/** @param {string} game @param {string} key @returns {Option} */
export function optionOf(game, key) {
  const schema = games.find(({ id }) => id === game)?.options[key] ?? {};
  const [label, choices] = [labelsOf(game).options?.[key], labelsOf(game).choices?.[key] ?? {}];
  // A label may name the unit itself, so the key's ending counts only without one.
  const [, stem, ending] = (!label && schema.type === "integer" && /^(.+)_(ms|s)$/.exec(key)) || [];
  const perSecond = PER_SECOND[schema["x-unit"] ?? ending];
  const values = legalValues(schema, choices, Boolean(perSecond));
  return { key, name: label ?? titled(stem ?? key), schema, choices, values, perSecond };
}

/** @param {any} schema @returns {any[]} */
export const branches = (schema) => schema.anyOf ?? [schema];

/** @param {any} schema @param {Record<string, string>} choices @param {boolean} isTime @returns {unknown[] | null} */
function legalValues(schema, choices, isTime) {
  const labelled = Object.keys(choices);
  if (schema["x-all-labelled"] && labelled.length) return labelled.map((text) => fromText(schema, text));
  const lists = branches(schema).map(({ enum: values, type, minimum, maximum }) => {
    if (values) return values;
    if (type === "boolean") return [true, false];
    if (type === "null") return [null];
    const length = maximum - minimum + 1;
    const isShort = type === "integer" && length <= (isTime ? 1 : LONGEST_LISTED_RANGE);
    return isShort ? Array.from({ length }, (_, index) => minimum + index) : null;
  });
  return lists.includes(null) ? null : lists.flat();
}

/** @param {any} schema @param {string} text */
export function fromText(schema, text) {
  if (schema.type === "string" && !schema.enum) return text;
  const isList =
    branches(schema).some(({ type }) => type === "array") &&
    !branches(schema).some((branch) => branch.enum?.includes(text));
  return isList ? text.split(/[\s,]+/).map(jsonOrText) : jsonOrText(text);
}

/** @param {string} text */
function jsonOrText(text) {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}

/** Whether there is anything to choose, beside those other options. @param {Option} option @param {Record<string, unknown>} others */
export const isOffered = ({ values, schema }, others) =>
  values?.length !== 1 && !Object.entries(schema["x-unless"] ?? {}).some(([key, value]) => others[key] === value);

/** @param {Option} option @param {unknown} value @returns {string} */
export function valueInWords(option, value) {
  const { choices, perSecond } = option;
  if (Object.hasOwn(choices, String(value))) return choices[String(value)];
  if (Array.isArray(value)) return value.map((item) => valueInWords(option, item)).join(", ");
  if (typeof value === "number") return perSecond ? say("{seconds} s", { seconds: value / perSecond }) : figure(value);
  if (typeof value === "boolean") return value ? say("Yes") : say("No");
  return value === null ? say("Automatic") : titled(String(value));
}

/** Each that was a choice, with its value. @param {string} game @param {Record<string, unknown>} options */
export const chosenOptions = (game, options) =>
  Object.entries(options).flatMap(([key, value]) => {
    const option = optionOf(game, key);
    const words = say("{option}: {value}", { option: option.name, value: valueInWords(option, value) });
    return isOffered(option, options) ? [words] : [];
  });
