// The trivial game at boardgame.io. It speaks the protocol directly: the full client would also run the rules.
const io = require("socket.io-client");
const { Ear, inTurns } = require("./ear.cjs");
const { post } = require("./requests.cjs");

module.exports = ({ port }) => {
  async function join(matchID, playerID) {
    const joined = await post(port, `/games/count/${matchID}/join`, { playerID, playerName: playerID });
    return JSON.parse(joined).playerCredentials;
  }

  async function sit(matchID, playerID, credentials) {
    const socket = io(`http://127.0.0.1:${port}/count`, { transports: ["websocket"], forceNew: true });
    const ear = new Ear();
    socket.on("sync", (_, { state }) => ear.hear(state.G.total)).on("update", (_, state) => ear.hear(state.G.total));
    for (const fault of ["connect_error", "disconnect"]) {
      socket.on(fault, (reason) => {
        if (reason !== "io client disconnect") throw new Error(`${matchID}: ${fault}: ${reason}`);
      });
    }
    socket.emit("sync", matchID, playerID, credentials, 2);
    await ear.reach(0);
    const move = { type: "MAKE_MOVE", payload: { type: "add", args: [], playerID, credentials } };
    return { ear, socket, add: (version) => socket.emit("update", move, version, matchID, playerID) };
  }

  return async function startMatch() {
    const { matchID } = JSON.parse(await post(port, "/games/count/create", { numPlayers: 2 }));
    // Both join before either connects. On PostgreSQL, a connection can write over a join that is under way.
    const credentials = [await join(matchID, "0"), await join(matchID, "1")];
    const seats = [await sit(matchID, "0", credentials[0]), await sit(matchID, "1", credentials[1])];
    return inTurns(seats, () => seats.forEach(({ socket }) => socket.close()));
  };
};
