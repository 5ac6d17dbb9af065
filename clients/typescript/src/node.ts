/** What Node imports. Node 20 has no WebSocket, and `ws` serves later versions too, so that all behave alike. */

import { WebSocket } from "ws";

import { Client as AnywhereClient } from "./client.js";
import type { ClientOptions } from "./options.js";

export * from "./index.js";

export class Client extends AnywhereClient {
  constructor(url: string, options: ClientOptions = {}) {
    super(url, { WebSocket, ...options });
  }
}
