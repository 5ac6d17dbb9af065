// Rated matches of any game at meadhall, with random moves. `sit(url, token)` gives a seat: {ear, act, leave}.
const { post } = require("./requests.cjs");

module.exports = async ({ port, game, players }, sit) => {
  const ask = async (path, body, token) => JSON.parse(await post(port, path, body, token));
  const register = async (_, seat) => (await ask("/v1/players", { name: `Seat ${seat}` })).token;
  const tokens = await Promise.all(Array.from({ length: players }, register));
  const terms = { game, seats: tokens.map((_, seat) => (seat ? "open" : "me")), rated: true };

  return async function startMatch() {
    let table = await ask("/v1/tables", terms, tokens[0]);
    for (const token of tokens.slice(1)) table = await ask(`/v1/tables/${table.id}/join`, {}, token);
    while (!table.match_url) table = await ask(`/v1/tables/${table.id}/join`, {}, tokens[1]);
    const seats = await Promise.all(tokens.map((token) => sit(table.match_url, token)));
    let witness = seats[0].ear;
    await witness.reach(1);

    async function nextMove() {
      if (witness.match.status !== "running") return undefined;
      const { version } = witness;
      const [mover] = witness.match.to_act;
      await seats[mover].ear.reach(version);
      const { decision, actions } = seats[mover].ear.match;
      const choices = actions.filter(({ type }) => type !== "undo" && type !== "resign");
      const action = choices[Math.floor(Math.random() * choices.length)];
      witness = seats[(mover + 1) % players].ear;
      return { send: () => seats[mover].act(decision, action), witness, version: version + 1 };
    }

    return { nextMove, close: () => Promise.all(seats.map((seat) => seat.leave())) };
  };
};
