// The trivial game at Colyseus, through its own client, which decodes the patches.
const { Client } = require("colyseus.js");
const { Ear, inTurns } = require("./ear.cjs");

async function sit(joining) {
  const [room, ear] = [await joining, new Ear()];
  const fail = (code, reason) => {
    throw new Error(`${room.roomId}: ${code} ${reason ?? "closed"}`);
  };
  room.onStateChange(({ total }) => ear.hear(total));
  room.onError(fail);
  room.onLeave(fail);
  await ear.reach(0);
  function leave() {
    room.onLeave.remove(fail);
    room.leave();
  }
  return { ear, leave, roomId: room.roomId, add: () => room.send("add") };
}

module.exports = ({ port }) => {
  const client = new Client(`ws://127.0.0.1:${port}`);
  return async function startMatch() {
    const host = await sit(client.create("count"));
    const seats = [host, await sit(client.joinById(host.roomId))];
    return inTurns(seats, () => seats.forEach((seat) => seat.leave()));
  };
};
