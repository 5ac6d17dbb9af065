// Keeps matches going on a server on loopback. Every seat listens, and a move counts once another seat has heard of it.
// Usage: node main.cjs '{"client", "port", "matches", "warm_up_s", "seconds", "game", "players"}'
// Prints "measuring" after the warm-up, and one line of JSON at the end. Any fault is thrown, which ends the process.
const { setTimeout: sleep } = require("node:timers/promises");

const STALLED_MS = 30_000;
const MOVES_OF_COUNT = 100;
const options = JSON.parse(process.argv[2]);

// Each gives a function that starts a match: {nextMove, close}. `nextMove` gives {send, witness, version}, or nothing.
const CLIENTS = {
  socket: () => require("./meadhall.cjs")(options, require("./meadhall_socket.cjs")(options, false)),
  deflate: () => require("./meadhall.cjs")(options, require("./meadhall_socket.cjs")(options, true)),
  http: () => require("./meadhall.cjs")(options, require("./meadhall_http.cjs")(options)),
  "boardgame.io": () => require("./boardgame_io.cjs")(options),
  colyseus: () => require("./colyseus.cjs")(options),
};

let latencies = [];
const lastMoveAt = new Array(options.matches).fill(performance.now());

async function keepPlaying(table) {
  const startMatch = await CLIENTS[options.client]();
  // The first matches are left early, each at another move. Or all would end at once, in or out of the measured time.
  let most = options.game === "count" ? Math.ceil((MOVES_OF_COUNT * (table + 1)) / options.matches) : Infinity;
  for (; ; most = Infinity) {
    const match = await startMatch();
    for (let made = 0, move; made < most && (move = await match.nextMove()); made++) {
      const began = performance.now();
      move.send();
      await move.witness.reach(move.version);
      lastMoveAt[table] = performance.now();
      latencies.push(lastMoveAt[table] - began);
    }
    await match.close();
  }
}

// boardgame.io refuses a move in silence, and a lost message is silent anywhere.
function checkThatAllMove() {
  const stalled = lastMoveAt.filter((at) => performance.now() - at > STALLED_MS).length;
  if (stalled) throw new Error(`${stalled} matches have had no move for ${STALLED_MS} ms`);
}

async function main() {
  for (let table = 0; table < options.matches; table++) keepPlaying(table);
  setInterval(checkThatAllMove, 1000);
  await sleep(options.warm_up_s * 1000);
  latencies = [];
  console.log("measuring");
  const [began, cpuBefore] = [performance.now(), process.cpuUsage()];
  await sleep(options.seconds * 1000);
  const [ended, { user, system }] = [performance.now(), process.cpuUsage(cpuBefore)];
  const sorted = Float64Array.from(latencies).sort();
  const at = (share) => sorted[Math.floor(sorted.length * share)];
  const figures = { moves: sorted.length, seconds: (ended - began) / 1000, p50_ms: at(0.5), p99_ms: at(0.99) };
  console.log(JSON.stringify({ ...figures, cpu_s: (user + system) / 1e6 }));
  while (lastMoveAt.some((moment) => moment < ended)) await sleep(20); // so that a late stall is found too
  process.exit(0);
}

main();
