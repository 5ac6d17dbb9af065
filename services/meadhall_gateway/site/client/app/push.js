/** This browser's push subscription. It belongs to the player who turned it on here. */

import { call, getAll, post } from "../lib/api.js";
import { currentPlayer } from "../lib/session.js";
import { remember, remembered } from "../lib/storage.js";
import { loadChannels } from "./channels.js";
import { startApp } from "./install.js";

const PATH = "/v1/me/push-subscriptions";

/** @typedef {"on" | "off" | "denied" | "insecure" | "unsupported"} PushState */

const pushManager = async () => ("Notification" in window && (await startApp())?.pushManager) || null;

/** The server's note of this browser's subscription, if that is the current player's. @param {PushManager} manager */
async function listedHere(manager) {
  const subscription = await manager.getSubscription();
  return subscription && (await getAll(PATH)).find(({ endpoint }) => endpoint === subscription.endpoint);
}

/** @returns {Promise<PushState>} */
export async function pushState() {
  const manager = await pushManager();
  if (!manager) return isSecureContext ? "unsupported" : "insecure";
  if (Notification.permission === "denied") return "denied";
  return (await listedHere(manager)) ? "on" : "off";
}

/** Call it straight from a click, or Safari does not ask. @param {string} key */
export async function turnPushOn(key) {
  if ((await Notification.requestPermission()) !== "granted") return;
  await subscribe(key);
  remember("push", currentPlayer()?.id);
}

export async function turnPushOff() {
  const manager = await pushManager();
  const listed = manager && (await listedHere(manager));
  if (listed) await call("DELETE", `${PATH}/${listed.id}`);
  remember("push", null);
  await (await manager?.getSubscription())?.unsubscribe();
}

/** A browser may replace its subscription, a sign-out ends it, and the server may have got another key. */
export async function renewPush() {
  const player = currentPlayer();
  if (!player || remembered("push") !== player.id || window.Notification?.permission !== "granted") return;
  try {
    const { push_key: key } = await loadChannels();
    if (key && currentPlayer()?.id === player.id) await subscribe(key);
  } catch {
    // It can wait for the next visit.
  }
}

/** @param {string} key */
async function subscribe(key) {
  const manager = await pushManager();
  if (!manager) return;
  const bytes = Uint8Array.from(atob(key.replaceAll("-", "+").replaceAll("_", "/")), (one) => one.charCodeAt(0));
  const before = await manager.getSubscription();
  const keyBefore = before?.options.applicationServerKey;
  if (keyBefore && new Uint8Array(keyBefore).join() !== bytes.join()) await before.unsubscribe();
  const subscription = await manager.subscribe({ userVisibleOnly: true, applicationServerKey: bytes });
  await post(PATH, subscription.toJSON());
}
