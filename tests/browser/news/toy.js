// A drawing that uses all of the news, over the rules of any game. It leaves every action to a button.
import { h } from "/client/kit.js";

const citizen = (figure) => ({ id: figure, name: figure.replace("citizen-", "citizen ") });
const TOWN = { id: "town", name: "Old town" };

export const draw = ({ match, recent, target }) => [
  h("p", { "data-piece": "pawn", style: { "margin-left": `${match.version * 10}px`, width: "3rem" } }, "Pawn"),
  h("p.toy-recent", null, recent.map(({ version }) => version).join(" ")),
  h("div", { style: { height: "1500px" } }),
  h("p", target("far", "Far away"), "Far away"),
];

export function tells({ type, figure, round }) {
  if (type === "round_began") return { round: `Round ${round}` };
  if (type === "figure_moved" && figure.startsWith("citizen"))
    return { seat: 1, cards: [citizen(figure), TOWN], at: ["far"] };
}

export function report({ type, seat, version }, { readable }) {
  const scores = seat === 1 && ["turn_ended", "seat_left", "seat_ready"].includes(type);
  if (scores) return { title: `Scoring ${version}`, body: () => h("p", readable(TOWN), "1 + 2 = 3") };
}

export const card = (id) => h("p", null, `All about ${id}`);
