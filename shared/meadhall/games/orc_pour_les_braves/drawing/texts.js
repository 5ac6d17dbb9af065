import { drawingTexts } from "/client/kit.js";

export const { say, sayCount, sayIn, termIn } = await drawingTexts(import.meta.url);
