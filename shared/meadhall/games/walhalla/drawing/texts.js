import { drawingTexts } from "/client/kit.js";

export const { say, sayCount, sayParts, term } = await drawingTexts(import.meta.url);
