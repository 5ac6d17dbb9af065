/** The page's language. Its texts are here before any module that imports this one runs, so constants may use them. */

import { remember, remembered } from "./storage.js";
import { ENGLISH, translator } from "./translator.js";

/** @param {string | URL} url @param {string | null} wanted @returns {Promise<import("./translator.js").Catalogue>} */
async function catalogueAt(url, wanted) {
  try {
    const reply = await fetch(wanted ? `${url}?lang=${encodeURIComponent(wanted)}` : url);
    return reply.ok ? await reply.json() : ENGLISH;
  } catch {
    return ENGLISH; // a page in English is better than none
  }
}

const catalogue = await catalogueAt(
  "/client/texts.json",
  new URLSearchParams(location.search).get("lang") ?? remembered("language"),
);

export const { language, languages } = catalogue;
export const { locale, say, sayCount, sayIn, sayParts, term, termCount, termIn, listed, either, number } =
  translator(catalogue);
document.documentElement.lang = language;

/** The page starts afresh, since every text on it changes. @param {string} chosen */
export function switchLanguage(chosen) {
  remember("language", chosen);
  const address = new URL(location.href);
  if (address.searchParams.has("lang")) address.searchParams.set("lang", chosen);
  history.replaceState(null, "", address);
  location.reload();
}

/** A drawing's own `say` and its kin. @param {string} moduleUrl The `import.meta.url` of a file beside `board.js`. */
export const drawingTexts = async (moduleUrl) =>
  translator(language === "en" ? ENGLISH : await catalogueAt(new URL("texts.json", moduleUrl), language));
