/** A game's options as the fields of a form. */

import { ApiError } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { field, select } from "../lib/forms.js";
import { either, locale, say, sayCount } from "../lib/language.js";
import { redraw } from "../lib/screen.js";
import { branches, fromText, isOffered, optionOf, valueInWords } from "./options.js";

/** @import { Game } from "../lib/types.js" */
/** @import { Option } from "./options.js" */

/** @param {Game} game */
const optionsOf = (game) => Object.keys(game.options).map((key) => optionOf(game.id, key));

/** @param {Option} option */
const fieldName = ({ key }) => `option ${key}`;

/** Their view. One choice may take another's field away. @param {Game} game */
export function optionFields(game) {
  const options = optionsOf(game);
  const chosen = Object.fromEntries(options.map(({ key, schema }) => [key, schema.default]));

  /** @param {Option} option */
  function fieldOf(option) {
    const hint = described(option)?.map((words, index) => (index % 2 ? h("em", null, words) : words));
    if (!option.values) {
      const name = option.perSecond ? say("{option}, in seconds", { option: option.name }) : option.name;
      return field(name, typedControl(option), hint);
    }
    const onchange = (/** @type {any} */ event) => {
      chosen[option.key] = JSON.parse(event.target.value);
      redraw();
    };
    const control = select(
      { name: fieldName(option), value: JSON.stringify(option.schema.default), onchange },
      option.values.map((value) => [JSON.stringify(value), valueInWords(option, value)]),
    );
    return field(option.name, control, hint);
  }
  return () => options.map((option) => isOffered(option, chosen) && fieldOf(option));
}

/** A description in pieces, of which every second is a value, which it names between backticks.
 * @param {Option} option @returns {string[] | undefined} */
const described = ({ schema, choices }) =>
  /** @type {string | undefined} */ (schema.description)
    ?.split("`")
    .map((words, index) => (index % 2 ? (choices[words] ?? words) : words));

/** A value that has words is typed as those words. @param {Option} option */
function typedControl(option) {
  const { schema, choices, perSecond } = option;
  const name = fieldName(option);
  if (schema.type === "integer") {
    const shown = (/** @type {number | undefined} */ value) => value && value / (perSecond ?? 1);
    const [min, max, value] = [schema.minimum, schema.maximum, schema.default].map(shown);
    return h("input", { name, type: "number", min, max, value, step: Number(perSecond) > 1 && "any" });
  }
  const [list, text] = [name.replace(" ", "-"), [schema.default].flat().join(", ")];
  return [
    h("input", { name, type: "text", list, value: choices[text] ?? text }),
    h(
      "datalist",
      { id: list },
      Object.values(choices).map((words) => h("option", { value: words })),
    ),
  ];
}

/** The server judges them. @param {Game} game @param {Record<string, string>} form */
export function readOptions(game, form) {
  const read = optionsOf(game).map((option) => [option.key, readOption(option, form[fieldName(option)]?.trim())]);
  return Object.fromEntries(read.filter(([, value]) => value !== undefined));
}

/** @param {Option} option @param {string} [text] */
function readOption({ schema, choices, values, perSecond }, text) {
  if (values?.length === 1) return values[0];
  if (!text) return undefined;
  if (values) return JSON.parse(text);
  if (schema.type === "integer") return Math.round(Number(text) * (perSecond ?? 1));
  return fromText(schema, Object.keys(choices).find((value) => isSame(choices[value], text)) ?? text);
}

/**
 * The server refuses an option by its identifiers, which the form does not show. Any other error stays as it is.
 * @param {unknown} error @param {Game} game @param {Record<string, string>} form
 */
export function inFormsWords(error, game, form) {
  if (!(error instanceof ApiError && error.code === "bad_setup")) return error;
  const given = readOptions(game, form);
  const suspects = optionsOf(game).filter(
    ({ key, values, schema }) => !values && key in given && `${given[key]}` !== `${schema.default}`,
  );
  const option = suspects.find(({ key }) => error.detail.split(/\W+/).includes(key)) ?? suspects[0];
  if (!option) return error;
  const allowed = [
    ...branches(option.schema).flatMap((branch) => numbersAllowed(branch, option.perSecond ?? 1)),
    ...Object.values(option.choices).map((words) => say("“{words}”", { words })),
  ];
  const sentences = [
    say("Check “{field}”.", { field: option.name }),
    described(option)?.join(""),
    allowed.length > 0 && say("You can enter {allowed}.", { allowed: either(allowed) }),
  ];
  return new ApiError(error.status, "bad_option", sentences.filter(Boolean).join(" "));
}

/** @param {any} schema @param {number} scale @returns {string[]} */
function numbersAllowed(schema, scale) {
  const { minimum, maximum } = schema.prefixItems?.[0] ?? schema;
  if (minimum === undefined || maximum === undefined) return [];
  const [count, least, most] = [schema.prefixItems?.length ?? 1, minimum / scale, maximum / scale];
  return [
    sayCount("{count} number from {least} to {most}", "{count} numbers from {least} to {most}", { count, least, most }),
  ];
}

/** @param {string} one @param {string} other */
const isSame = (one, other) => one.localeCompare(other, locale, { sensitivity: "base" }) === 0;
