/** What the client knows of any game's actions. */

/** @import { Action, Match } from "../lib/types.js" */

/** What it costs may have changed too, so the label counts. @param {Action} one @param {Action} other */
export const isSame = (one, other) => JSON.stringify({ ...one, info: 0 }) === JSON.stringify({ ...other, info: 0 });

/** The match's own copy of an action, if it offers it. @param {Match} match @param {Action} action */
export const onOffer = (match, action) =>
  match.actions.find((other) => other.label === action.label && isSame(other, action));

/** @param {Match} match */
export const undoOf = (match) => match.actions.find(({ type }) => type === "undo");

/** What the player should be asked about first. @param {Match} match @param {Action} action */
export const warningOf = (match, action) =>
  match.warnings?.find((warning) => isSame(match.actions[warning.action], action))?.text;
