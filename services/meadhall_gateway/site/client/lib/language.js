/** The page's language. Its texts are here before any module that imports this one runs, so constants may use them. */

import { pause } from "/client/generated/meadhall-client.js";
import { remembered } from "./storage.js";
import { ENGLISH, translator } from "./translator.js";

const PAUSES_BEFORE_TRIES_MS = [0, 300, 1000];

/** @param {string | URL} url @param {string | null} wanted @returns {Promise<import("./translator.js").Catalogue>} */
async function catalogueAt(url, wanted) {
  for (const pauseMs of PAUSES_BEFORE_TRIES_MS) {
    if (pauseMs) await pause(pauseMs);
    try {
      const reply = await fetch(wanted ? `${url}?lang=${encodeURIComponent(wanted)}` : url);
      if (reply.ok) return await reply.json();
    } catch {
      // The network may be back in a moment.
    }
  }
  return ENGLISH; // a page in English is better than none
}

const catalogue = await catalogueAt(
  "/client/texts.json",
  new URLSearchParams(location.search).get("lang") || remembered("language"),
);

export const { language, languages } = catalogue;
/** Whether the page is in English only because its texts did not come. */
export const isFallback = catalogue === ENGLISH;
export const { locale, say, sayCount, sayIn, sayParts, listed, either, number } = translator(catalogue);
document.documentElement.lang = language;

/** A drawing's own `say` and its kin. @param {string} moduleUrl The `import.meta.url` of a file beside `board.js`. */
export const drawingTexts = async (moduleUrl) =>
  translator(language === "en" ? ENGLISH : await catalogueAt(new URL("texts.json", moduleUrl), language));
