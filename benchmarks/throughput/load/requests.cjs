// Plain HTTP on kept connections, with no Accept-Encoding.
const http = require("node:http");

const agent = new http.Agent({ keepAlive: true });

function call(port, method, path, headers, body) {
  return new Promise((resolve, reject) => {
    http.request({ host: "127.0.0.1", port, agent, method, path, headers }, resolve).on("error", reject).end(body);
  });
}

// Gives the reply's bytes, which most callers need not parse.
async function post(port, path, body, token) {
  const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
  const reply = await call(port, "POST", path, headers, JSON.stringify(body));
  const chunks = [];
  await new Promise((ended, broke) => reply.on("data", (chunk) => chunks.push(chunk)).on("end", ended).on("error", broke));
  if (reply.statusCode >= 300) throw new Error(`${path}: ${reply.statusCode} ${Buffer.concat(chunks)}`);
  return Buffer.concat(chunks);
}

module.exports = { call, post };
