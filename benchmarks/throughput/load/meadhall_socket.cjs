// A seat that acts and listens on a WebSocket. Every move must be acknowledged, and not before its version.
const { once } = require("node:events");
const WebSocket = require("ws");
const { MeadhallEar } = require("./ear.cjs");

module.exports = ({ port }, compresses) =>
  async function sit(url, token) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${url}/socket?after=0`, {
      headers: { authorization: `Bearer ${token}` },
      perMessageDeflate: compresses && { threshold: 0 }, // a browser compresses even the smallest frame
    });
    const ear = new MeadhallEar();
    const unanswered = new Map(); // the version that each move makes, by its id
    let hasLeft = false;
    let onAnswered;
    socket.on("message", (data) => {
      const frame = JSON.parse(data);
      if (frame.problem) throw new Error(`${url}: refused: ${data}`);
      if (frame.version !== undefined) ear.take(frame);
      if (frame.ack === undefined) return;
      if (!(ear.told >= unanswered.get(frame.ack))) throw new Error(`${url}: an early or unknown ack: ${frame.ack}`);
      unanswered.delete(frame.ack);
      if (!unanswered.size) onAnswered?.();
    });
    socket.on("close", (code, reason) => {
      const isOver = code === 1000 && ear.match?.status === "finished" && !unanswered.size;
      if (!hasLeft && !isOver) throw new Error(`${url}: the socket closed with ${code} ${reason}`);
    });
    await once(socket, "open");
    if (compresses !== socket.extensions.includes("permessage-deflate")) throw new Error("compression was declined");
    return {
      ear,
      act(decision, action) {
        const id = String(ear.version);
        unanswered.set(id, ear.version + 1);
        socket.send(JSON.stringify({ type: "act", id, decision, action }));
      },
      async leave() {
        if (unanswered.size) await new Promise((resolve) => (onAnswered = resolve));
        hasLeft = true;
        socket.close(1000);
      },
    };
  };
