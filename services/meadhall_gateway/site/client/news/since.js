/** What is new to a viewer. It is worked out from the log alone, so every device agrees. */

/** @import { Chronicle, Move, Turn } from "./chronicle.js" */

/**
 * The version of the player's last move, up to the one that is shown. An answer within a rival's turn does not count.
 * A spectator has the start of the last finished turn instead.
 * @param {Chronicle} chronicle @param {number | null} seat @param {number} shown
 */
export function lastMove(chronicle, seat, shown) {
  if (seat === null) return (turnsUpTo(chronicle, shown).at(-2)?.lines[0].version ?? 1) - 1;
  return chronicle.ownMoves.findLast((move) => move.version <= shown && isInTurn(move, seat))?.version ?? 0;
}

/**
 * As `lastMove`, but without the moves of a turn that is still going on, so that the news lasts through it.
 * @param {Chronicle} chronicle @param {number | null} seat @param {number} shown
 */
export function lastTurn(chronicle, seat, shown) {
  if (seat === null) return lastMove(chronicle, seat, shown);
  const current = turnsUpTo(chronicle, shown).at(-1);
  const isGoingOn = current && (current.seat === seat || (current.isTold && current.seat === null));
  const upTo = isGoingOn ? current.lines[0].version - Number(!current.isTold) : shown;
  return lastMove(chronicle, seat, upTo);
}

/** The versions after that one which the player made in a turn of their own. @param {Chronicle} chronicle @param {number | null} seat @param {number} after */
export const movesSince = ({ ownMoves }, seat, after) =>
  ownMoves.filter((move) => move.version > after && isInTurn(move, seat)).map(({ version }) => version);

/** @param {Move} move @param {number | null} seat */
const isInTurn = ({ turn }, seat) => !turn?.isTold || turn.seat === null || turn.seat === seat;

/** The last few turns. @param {Chronicle} chronicle @param {number} shown @returns {Turn[]} */
function turnsUpTo({ rounds }, shown) {
  const last = rounds.findLastIndex(({ version }) => version <= shown);
  return rounds
    .slice(Math.max(0, last - 1), last + 1)
    .flatMap(({ turns }) => turns.filter(({ lines }) => lines[0].version <= shown));
}
