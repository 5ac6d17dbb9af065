// A seat that posts its moves and listens to an event stream.
const { MeadhallEar } = require("./ear.cjs");
const { call, post } = require("./requests.cjs");

module.exports = ({ port }) =>
  async function sit(url, token) {
    const headers = { accept: "text/event-stream", authorization: `Bearer ${token}` };
    const stream = await call(port, "GET", `${url}/events`, headers);
    if (stream.statusCode !== 200) throw new Error(`${url}/events: ${stream.statusCode}`);
    const ear = new MeadhallEar();
    let pending = "";
    let hasLeft = false;
    let lastReply;
    stream.setEncoding("utf8").on("data", (text) => {
      const blocks = (pending + text).split("\n\n");
      pending = blocks.pop();
      for (const block of blocks) {
        if (block.startsWith("id:")) ear.take(JSON.parse(block.slice(block.indexOf("data:") + 5)));
      }
    });
    stream.on("close", () => {
      if (!hasLeft && ear.match?.status !== "finished") throw new Error(`${url}: the stream ended too soon`);
    });
    return {
      ear,
      act: (decision, action) => (lastReply = post(port, `${url}/actions`, { decision, action }, token)),
      async leave() {
        await lastReply;
        hasLeft = true;
        if (ear.match.status === "running") stream.destroy(); // otherwise it ends by itself, and the connection is kept
      },
    };
  };
