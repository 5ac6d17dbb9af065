/** The client as an installed app: its service worker, and the browser's offer to install it. */

import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { isFallback, language, say } from "../lib/language.js";
import { redraw } from "../lib/screen.js";

const WORKER = "/service-worker.js";

/** @type {Promise<ServiceWorkerRegistration | null> | undefined} */
let registering;
/** The browser's `beforeinstallprompt`, until it is used. @type {any} */
let offer = null;

addEventListener("beforeinstallprompt", (event) => setOffer(event));
addEventListener("appinstalled", () => setOffer(null));

/** @param {Event | null} next */
function setOffer(next) {
  offer = next;
  redraw();
}

/** Null where there can be none, as on plain HTTP. It is called after the first page, which it would only slow. */
export const startApp = () => (registering ??= register().catch(() => null));

async function register() {
  const workers = navigator.serviceWorker;
  if (!workers) return null;
  workers.addEventListener("message", ({ data }) => (location.hash = data.goTo));
  workers.startMessages();
  // The page's policy takes a script's address only from a Trusted Types policy, and this one knows a single address.
  const policy = /** @type {any} */ (window).trustedTypes?.createPolicy("worker", { createScriptURL: () => WORKER });
  await workers.register(policy?.createScriptURL(WORKER) ?? WORKER);
  if (!isFallback) keepOfflineWords().catch(() => {}); // the worker has English of its own
  return workers.ready;
}

async function keepOfflineWords() {
  const words = { language, title: say("No connection"), text: say("This page tries again by itself.") };
  await (await caches.open("meadhall")).put("/offline-words", Response.json(words));
}

export function installView() {
  if (!offer) return null;
  const install = async () => {
    await offer.prompt();
    setOffer(null);
  };
  return h(
    "section.panel.column",
    null,
    h("h2", null, say("The hall as an app")),
    h("p.soft", null, say("It gets an icon and a window of its own.")),
    h("button", { onclick: doing(install) }, say("Install the app")),
  );
}
