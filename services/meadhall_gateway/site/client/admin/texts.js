/** The console's words. The catalogue of the players' pages comes without them. */

import { drawingTexts } from "../lib/language.js";

export const { locale, number, say, sayCount, sayIn, sayParts, listed } = await drawingTexts(
  `${location.origin}/client/admin/`,
);
