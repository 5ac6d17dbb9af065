/** Puts English templates into one language, from a catalogue that the server has read. See docs/languages.md. */

/** @import { Child } from "./dom.js" */

/**
 * @typedef {{name: string, form?: string, is_capital?: true, choices?: Record<string, string>, elision?: string[]}} Slot
 * @typedef {Record<string, (string | Slot)[]>} Forms
 * @typedef {object} Catalogue
 * @property {string} language
 * @property {string | null} locale Null for English.
 * @property {Record<string, string>} languages All that the server has, each with its own name.
 * @property {string} plurals The plural form of each count below 200.
 * @property {Record<string, string | Forms[]>} messages
 * @typedef {Record<string, unknown>} Values Each is text, a number, a `Term`, or a list of such values.
 */

/** @type {Catalogue} */
export const ENGLISH = { language: "en", locale: null, languages: { en: "English" }, plurals: "", messages: {} };

/** Words that are not yet text, so that the sentence around them can ask for their case or gender. */
export class Term {
  /** @param {Forms} forms @param {(form: string) => string} inForm */
  constructor(forms, inForm) {
    this.forms = forms;
    this.inForm = inForm;
  }

  toString() {
    return this.inForm("");
  }
}

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** Making one takes a slow phone tens of milliseconds, and many pages list nothing. @param {string} locale @param {Intl.ListFormatType} type */
function lazyList(locale, type) {
  /** @type {Intl.ListFormat | undefined} */
  let list;
  return { format: (/** @type {string[]} */ items) => (list ??= new Intl.ListFormat(locale, { type })).format(items) };
}

/** @param {Catalogue} catalogue */
export function translator({ locale: own, plurals, messages }) {
  const locale = own ?? "en-GB";
  const numbers = new Intl.NumberFormat(locale);
  const all = lazyList(locale, "conjunction");
  const any = lazyList(locale, "disjunction");

  /** @param {string} key @param {string} english @param {number} [count] @returns {Forms} */
  function formsOf(key, english, count) {
    const message = Object.hasOwn(messages, key) ? messages[key] : undefined;
    if (message === undefined) return { "": partsOf(english) };
    if (typeof message === "string") return { "": [message] };
    if (count === undefined) return message[0];
    const size = Math.abs(count);
    return message[Number(plurals[size < 200 ? size : 100 + (size % 100)] ?? message.length - 1)];
  }

  /** @param {unknown} value @param {string} form @returns {string} */
  function word(value, form) {
    if (value instanceof Term) return value.inForm(form);
    if (Array.isArray(value)) return all.format(value.map((item) => word(item, form)));
    return typeof value === "number" ? numbers.format(value) : String(value);
  }

  /** @param {Slot} slot @param {unknown} value */
  function fill({ form = "", is_capital: isCapital, choices, elision }, value) {
    const trait = (/** @type {string} */ name) => String((value instanceof Term && value.forms[name]?.[0]) || "");
    const text = choices ? (choices[trait(form)] ?? Object.values(choices).at(-1)) : word(value, form);
    const elides = trait("elides") && !choices ? trait("elides") === "yes" : beginsWithVowel(text);
    return (elision?.[Number(elides)] ?? "") + (isCapital ? capitalised(text) : text);
  }

  /** @param {Forms} forms @param {Values} values */
  const termOf = (forms, values) =>
    new Term(forms, (form) =>
      (forms[form] ?? forms[""])
        .map((part) => (typeof part === "string" ? part : fill(part, values[part.name])))
        .join(""),
    );

  /** @param {string} template @param {Values} [values] */
  const plain = (template, values = {}) => termOf(formsOf(template, template), values);

  /** @param {string} one @param {string} many @param {Values & {count: number}} values */
  const counting = (one, many, values) =>
    termOf(formsOf(`${one}\0`, Math.abs(values.count) === 1 ? one : many, values.count), values);

  /** @param {string} context @param {string} template @param {Values} [values] */
  const inContext = (context, template, values = {}) => termOf(formsOf(`${context}\x04${template}`, template), values);

  return {
    /** For `Intl`. */
    locale,
    /** As `say`, `sayCount` and `sayIn`, for a value of another template. */
    term: plain,
    termCount: counting,
    termIn: inContext,
    /** The template must be a literal. @type {(...given: Parameters<typeof plain>) => string} */
    say: (...given) => String(plain(...given)),
    /** `count` chooses the plural form. @type {(...given: Parameters<typeof counting>) => string} */
    sayCount: (...given) => String(counting(...given)),
    /** For English words that mean several things. @type {(...given: Parameters<typeof inContext>) => string} */
    sayIn: (...given) => String(inContext(...given)),
    /** A sentence with elements among its values, such as a link. @type {(template: string, values: Values) => Child[]} */
    sayParts: (template, values) =>
      formsOf(template, template)[""].map((part) => {
        if (typeof part === "string") return part;
        const value = values[part.name];
        return hasElement(value) ? [part.elision?.[0], /** @type {Child} */ (value)] : fill(part, value);
      }),
    /** A, B and C. @param {unknown[]} items */
    listed: (items) => word(items, ""),
    /** A, B or C. @param {unknown[]} items */
    either: (items) => new Term({}, (form) => any.format(items.map((item) => word(item, form)))),
    /** @param {number} value @param {Intl.NumberFormatOptions} [options] */
    number: (value, options) => (options ? value.toLocaleString(locale, options) : numbers.format(value)),
  };
}

/** @param {string} english @returns {(string | Slot)[]} */
const partsOf = (english) => english.split(/\{(\w+)\}/).map((piece, index) => (index % 2 ? { name: piece } : piece));

/** @param {unknown} value @returns {boolean} */
const hasElement = (value) => (Array.isArray(value) ? value.some(hasElement) : Object.hasOwn(Object(value), "tag"));

/** @param {string} text */
const beginsWithVowel = (text) => /^([aeiouæœ]|y[^aeiou])/i.test(text.normalize("NFD").replace(/\p{M}/gu, ""));
