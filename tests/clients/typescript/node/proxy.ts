/** A network between a client and the real server, which a test can make fail. */

import { once } from "node:events";
import { createServer, type IncomingMessage, request, type ServerResponse } from "node:http";
import { type AddressInfo, connect } from "node:net";
import type { Duplex } from "node:stream";
import type { TestContext } from "node:test";

export const SERVER = process.env["SERVER"] ?? "";

export class Proxy {
  url = "";
  /** `mute` lets the handshake through and nothing after it. */
  sockets: "pass" | "refuse" | "mute" = "pass";
  holdsStreamsBack = false;
  isDown = false;
  /** Gives true if it has dealt with the request. */
  intercept: (asked: IncomingMessage, reply: ServerResponse) => unknown = () => false;
  /** Gives true for a request that reaches the server, and whose reply is lost. */
  losesReplyTo: (asked: IncomingMessage) => boolean = () => false;
  readonly seen: IncomingMessage[] = [];
  private readonly open = new Set<Duplex>();
  private readonly tunnels = new Map<Duplex, Duplex>();

  static async start(test: TestContext): Promise<Proxy> {
    const proxy = new Proxy();
    const server = createServer((asked, reply) => proxy.forward(asked, reply));
    server.on("upgrade", (asked, client) => proxy.tunnel(asked, client));
    server.on("connection", (client) => proxy.open.add(client));
    await once(server.listen(0, "127.0.0.1"), "listening");
    proxy.url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
    test.after(() => {
      server.close();
      proxy.cut();
    });
    return proxy;
  }

  asked(part: string): IncomingMessage[] {
    return this.seen.filter(({ url }) => url?.includes(part));
  }

  /** Breaks every connection. */
  cut(): void {
    for (const connection of this.open) connection.destroy();
    this.open.clear();
  }

  /** The sockets that are open stay open, and bring nothing more from the server. */
  deafen(): void {
    for (const [upstream, client] of this.tunnels) upstream.unpipe(client);
  }

  private forward(asked: IncomingMessage, reply: ServerResponse): void {
    this.seen.push(asked);
    if (this.isDown) return void reply.destroy();
    if (this.intercept(asked, reply)) return;
    const onward = request(SERVER + asked.url, { method: asked.method, headers: asked.headers, agent: false });
    onward.on("response", (answer) => {
      if (this.losesReplyTo(asked)) return void reply.destroy();
      if (this.holdsStreamsBack && asked.headers.accept === "text/event-stream") return;
      answer.pipe(reply.writeHead(answer.statusCode ?? 502, answer.headers));
    });
    onward.on("error", () => reply.destroy());
    reply.on("close", () => onward.destroy());
    asked.pipe(onward);
  }

  private tunnel(asked: IncomingMessage, client: Duplex): void {
    this.seen.push(asked);
    client.on("error", () => {});
    if (this.isDown || this.sockets === "refuse") return void client.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const upstream = connect(Number(new URL(SERVER).port), "127.0.0.1").on("error", () => client.destroy());
    const headers = Object.entries(asked.headers).map(([name, value]) => `${name}: ${value}\r\n`);
    upstream.write(`GET ${asked.url} HTTP/1.1\r\n${headers.join("")}\r\n`);
    client.on("close", () => upstream.destroy());
    if (this.sockets === "mute") {
      upstream.once("data", (head) => client.write(head.subarray(0, head.indexOf("\r\n\r\n") + 4)));
    } else {
      client.pipe(upstream).pipe(client);
      this.tunnels.set(upstream, client);
    }
  }
}
