/** A game's options as form fields, made from their JSON Schemas. */

import { ApiError } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { labelsOf } from "../lib/games.js";
import { either, locale, say, sayCount } from "../lib/language.js";
import { figure, titled } from "../lib/words.js";

/** @import { Game } from "../lib/types.js" */

/** @param {any} schema @returns {any[]} */
const branches = (schema) => schema.anyOf ?? [schema];

/** Every allowed value, or null if they cannot be listed. @param {any} schema @returns {unknown[] | null} */
function allowedValues(schema) {
  const lists = branches(schema).map(
    ({ enum: values, type }) => values ?? (type === "boolean" ? [true, false] : type === "null" ? [null] : null),
  );
  return lists.includes(null) ? null : lists.flat();
}

/** @param {string} game @param {string} key */
const optionName = (game, key) => labelsOf(game).options?.[key] ?? titled(key);

/** The words for an option's values, by each value as text. @param {string} game @param {string} key */
const choicesOf = (game, key) => labelsOf(game).choices?.[key] ?? {};

/** @param {unknown} value @param {Record<string, string>} choices @returns {string} */
function inWords(value, choices) {
  if (Object.hasOwn(choices, String(value))) return choices[String(value)];
  if (Array.isArray(value)) return value.map((item) => inWords(item, choices)).join(", ");
  if (typeof value === "number") return figure(value);
  if (typeof value === "boolean") return value ? say("Yes") : say("No");
  return value === null ? say("Automatic") : titled(String(value));
}

/** Each with its value. @param {string} game @param {object} options */
export const chosenOptions = (game, options) =>
  Object.entries(options).map(([key, value]) =>
    say("{option}: {value}", { option: optionName(game, key), value: inWords(value, choicesOf(game, key)) }),
  );

/** @param {Game} game */
export function optionFields(game) {
  return Object.entries(game.options).map(([key, schema]) => {
    const [name, values, choices] = [`option ${key}`, allowedValues(schema), choicesOf(game.id, key)];
    const control = values
      ? select(
          { name, value: JSON.stringify(schema.default) },
          values.map((value) => [JSON.stringify(value), inWords(value, choices)]),
        )
      : typedOption(name, schema, choices);
    const hint = described(schema, choices)?.map((words, index) => (index % 2 ? h("em", null, words) : words));
    return field(optionName(game.id, key), control, hint);
  });
}

/** A description in pieces, of which every second is a value, which it names between backticks.
 * @param {{description?: string}} schema @param {Record<string, string>} choices */
const described = ({ description }, choices) =>
  description?.split("`").map((words, index) => (index % 2 ? (choices[words] ?? words) : words));

/** A value that has words is typed as those words. @param {string} name @param {any} schema @param {Record<string, string>} choices */
function typedOption(name, schema, choices) {
  const [isNumber, text] = [schema.type === "integer", [schema.default].flat().join(", ")];
  if (isNumber) return h("input", { name, type: "number", min: schema.minimum, max: schema.maximum, value: text });
  const list = name.replace(" ", "-");
  return [
    h("input", { name, type: "text", list, value: choices[text] ?? text }),
    h(
      "datalist",
      { id: list },
      Object.values(choices).map((words) => h("option", { value: words })),
    ),
  ];
}

/** The server judges them. @param {Game} game @param {Record<string, string>} values */
export function readOptions(game, values) {
  return Object.fromEntries(
    Object.entries(game.options).flatMap(([key, schema]) => {
      const text = values[`option ${key}`].trim();
      const isTyped = !allowedValues(schema) && schema.type !== "integer";
      const meant = Object.entries(choicesOf(game.id, key)).find(([, words]) => isTyped && isSame(words, text));
      return text ? [[key, readOption(schema, meant?.[0] ?? text)]] : [];
    }),
  );
}

/**
 * The server refuses an option by its identifiers, which the form does not show. Any other error stays as it is.
 * @param {unknown} error @param {Game} game @param {Record<string, string>} values
 */
export function inFormsWords(error, game, values) {
  if (!(error instanceof ApiError && error.code === "bad_setup")) return error;
  const suspects = Object.entries(readOptions(game, values))
    .filter(([key, value]) => !allowedValues(game.options[key]) && `${value}` !== `${game.options[key].default}`)
    .map(([key]) => key);
  const key = suspects.find((one) => error.detail.split(/\W+/).includes(one)) ?? suspects[0];
  if (!key) return error;
  const [schema, choices] = [game.options[key], choicesOf(game.id, key)];
  const allowed = [
    ...branches(schema).flatMap(numbersAllowed),
    ...Object.values(choices).map((words) => say("“{words}”", { words })),
  ];
  const sentences = [
    say("Check “{field}”.", { field: optionName(game.id, key) }),
    described(schema, choices)?.join(""),
    allowed.length > 0 && say("You can enter {allowed}.", { allowed: either(allowed) }),
  ];
  return new ApiError(error.status, error.code, sentences.filter(Boolean).join(" "));
}

/** @param {any} schema @returns {string[]} */
function numbersAllowed(schema) {
  const { minimum: least, maximum: most } = schema.prefixItems?.[0] ?? schema;
  if (least === undefined || most === undefined) return [];
  const count = schema.prefixItems?.length ?? 1;
  return [
    sayCount("{count} number from {least} to {most}", "{count} numbers from {least} to {most}", { count, least, most }),
  ];
}

/** @param {string} one @param {string} other */
const isSame = (one, other) => one.localeCompare(other, locale, { sensitivity: "base" }) === 0;

/** @param {any} schema @param {string} text */
function readOption(schema, text) {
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
