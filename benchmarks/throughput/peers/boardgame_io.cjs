// boardgame.io serving the same game as count.py. Usage: node boardgame_io.cjs PORT [POSTGRES_URL]
const { PostgresStore } = require("bgio-postgres");
const { Origins, Server } = require("boardgame.io/server");

const [port, postgres] = process.argv.slice(2);
const SQUARES = 100;

function add({ G }) {
  G.board[G.total] += 1;
  G.total += 1;
}

const game = {
  name: "count",
  setup: () => ({ total: 0, board: new Array(SQUARES).fill(0) }),
  moves: { add },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => G.total === SQUARES || undefined,
};

const db = postgres && new PostgresStore(postgres, { logging: false });
Server({ games: [game], origins: [Origins.LOCALHOST], db }).run({ port: Number(port), host: "127.0.0.1" });
