import { drawingTexts } from "/client/kit.js";

export const { say, sayCount, either } = await drawingTexts(import.meta.url);
