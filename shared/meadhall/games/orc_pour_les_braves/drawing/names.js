/** Players' names, which give way to the cards beside them. */

import { h, seatName } from "/client/kit.js";

/** @param {import("./view.js").Sight} sight @param {number} seat */
export const shortName = ({ names }, seat) => h("span.abridged", null, seatName(seat, names[seat]));
