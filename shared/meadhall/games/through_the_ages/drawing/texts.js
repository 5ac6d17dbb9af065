import { drawingTexts } from "/client/kit.js";

export const { locale, say, sayCount, sayIn, sayParts, listed } = await drawingTexts(import.meta.url);
