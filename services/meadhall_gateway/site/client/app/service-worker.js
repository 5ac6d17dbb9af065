/**
 * Shows pushed notices, and a small page when there is no network. It keeps no code of the client, so an upgrade is
 * never hidden behind it. It is served as /service-worker.js, and is no module, so that every browser can run it.
 */

/** @type {any} */
const worker = self;

/** `install.js` keeps them here in the page's language. */
const OFFLINE_WORDS = "/offline-words";
const ENGLISH = { language: "en", title: "No connection", text: "This page tries again by itself." };
const TRY_AGAIN_MS = 3000;

worker.addEventListener("install", (/** @type {any} */ event) => {
  worker.skipWaiting();
  // Where the browser can, no move has to wait for this worker to wake.
  event.waitUntil(event.addRoutes?.({ condition: { urlPattern: "/v1/*" }, source: "network" }).catch(() => {}));
});

worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const isOurPage = event.request.mode === "navigate" && new URL(event.request.url).pathname === "/";
  if (isOurPage) event.respondWith(fetch(event.request).catch(offlinePage));
});

worker.addEventListener("push", (/** @type {any} */ event) => {
  const { title, body, lang, topic, url } = event.data.json();
  const look = { icon: "/client/app/icon-192.png", badge: "/client/app/badge.png" };
  event.waitUntil(
    worker.registration.showNotification(title, { body, lang, tag: topic, renotify: true, data: { url }, ...look }),
  );
});

worker.addEventListener("notificationclick", (/** @type {any} */ event) => {
  event.notification.close();
  event.waitUntil(bringUp(new URL(event.notification.data.url, location.origin).hash));
});

/** In a tab that has the page, or else any tab of the client, or else a new one. @param {string} hash */
async function bringUp(hash) {
  /** @type {any[]} */
  const windows = await worker.clients.matchAll({ type: "window", includeUncontrolled: true });
  const ours = windows.filter(({ url }) => new URL(url).pathname === "/");
  const tab = ours.find(({ url }) => new URL(url).hash === hash) ?? ours[0];
  if (!tab) return worker.clients.openWindow(`/${hash}`);
  tab.postMessage({ goTo: hash });
  return tab.focus();
}

/** @param {string} text */
const escaped = (text) => text.replace(/[&<>"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

async function offlinePage() {
  const kept = await caches.match(OFFLINE_WORDS).catch(() => null);
  const { language, title, text } = kept ? await kept.json() : ENGLISH;
  const nonce = crypto.randomUUID();
  const page = `<!doctype html>
    <html lang="${escaped(language)}">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <title>meadhall</title>
    <style nonce="${nonce}">
      body { display: grid; place-content: center; min-height: 90vh; text-align: center; font-family: system-ui; }
      html { background: #2b1a10; color: #f6e7c8; }
      h1 { margin: 0; color: #eab04a; font-family: Georgia, serif; }
    </style>
    <h1>${escaped(title)}</h1>
    <p>${escaped(text)}</p>
    <script nonce="${nonce}">setTimeout((ononline = () => location.reload()), ${TRY_AGAIN_MS})</script>`;
  const policy = `default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'`;
  return new Response(page, {
    headers: { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": policy },
  });
}
