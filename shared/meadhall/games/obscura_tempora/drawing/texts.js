import { drawingTexts } from "/client/kit.js";

export const { say, sayCount, sayIn, sayParts, term, termCount } = await drawingTexts(import.meta.url);
