/** The manual's component, and a player's events, under React's StrictMode. */

import { Client } from "meadhall-client";
import { usePlayerEvents } from "meadhall-client/react";
import { StrictMode, useState } from "react";
import { createRoot } from "react-dom/client";

import { Board } from "./Board.js";

const given = new URLSearchParams(location.search);
const client = new Client(given.get("server") ?? "", { token: given.get("token") });

function Inbox() {
  const [types, setTypes] = useState<string[]>([]);
  const { connection } = usePlayerEvents(client, (event) => setTypes((before) => [...before, event.type]));
  return <output data-connection={connection}>{types.join(" ")}</output>;
}

/** It learns of its own token only after the match has begun. */
function Newcomer() {
  const [own] = useState(() => new Client(given.get("server") ?? ""));
  const [types, setTypes] = useState<string[]>([]);
  usePlayerEvents(own, (event) => setTypes((before) => [...before, event.type]));
  async function begin() {
    await own.register("Cy");
    await own.awaitMatch(await own.createTable({ game: "king-and-assassins", seats: ["me", "bot:easy"] }));
    setTypes([]);
  }
  return <button onClick={() => void begin()}>Newcomer heard: {types.join(" ")}</button>;
}

function App() {
  const [url, setUrl] = useState(given.get("match") ?? "");
  return (
    <>
      <input value={url} onChange={(event) => setUrl(event.target.value)} />
      {url && <Board client={client} url={url} />}
      {url && <Inbox />}
      <Newcomer />
    </>
  );
}

createRoot(document.body.appendChild(document.createElement("main"))).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
