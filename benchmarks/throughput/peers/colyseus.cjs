// Colyseus serving the same game as count.py. Usage: node colyseus.cjs PORT
const { Room, Server } = require("@colyseus/core");
const { schema } = require("@colyseus/schema");
const { WebSocketTransport } = require("@colyseus/ws-transport");

const SQUARES = 100;
const Tally = schema({ total: "number", board: ["number"] });

class CountRoom extends Room {
  maxClients = 2;

  onCreate() {
    this.state = new Tally({ total: 0, board: new Array(SQUARES).fill(0) });
    this.onMessage("add", (client) => this.add(client));
  }

  add(client) {
    const { total, board } = this.state;
    if (total === SQUARES || client !== this.clients[total % 2]) return client.error(422, "It is not your turn.");
    board[total] += 1;
    this.state.total += 1;
    this.broadcastPatch(); // or the move would wait for the next patch, up to 50 ms
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("count", CountRoom);
server.listen(Number(process.argv[2]), "127.0.0.1");
