/** How the installation is doing: what `meadhall admin status` prints. */

import { h } from "../lib/dom.js";
import { doing } from "../lib/forms.js";
import { duration } from "../lib/words.js";
import { read } from "./key.js";
import { section } from "./parts.js";
import { number, say } from "./texts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Visit } from "../lib/types.js" */

const mebibytes = (/** @type {number} */ bytes) =>
  say("{size} MiB", { size: number(bytes / 2 ** 20, { maximumFractionDigits: 1 }) });
const age = (/** @type {number} */ seconds) => (seconds ? duration(seconds, 2) : "–");

/** @param {string} title @param {string[]} headings @param {Child[][]} rows */
function table(title, headings, rows) {
  const head = headings.map((heading) => h("th", { scope: "col" }, heading));
  const body = rows.map((cells) => h("tr", null, ...cells.map((cell) => h("td", null, cell))));
  const whole = h("table", null, h("thead", null, h("tr", null, head)), h("tbody", null, body));
  return section(title, h("div.scrolls", { tabindex: 0, role: "group", "aria-label": title }, whole));
}

/** @param {Record<string, boolean>} parts */
const lamps = (parts) =>
  h(
    "div.row",
    null,
    Object.entries(parts).map(([name, isUp]) =>
      h("span.tag", { class: isUp ? "up" : "down" }, isUp ? `✓ ${name}` : say("{name} is missing", { name })),
    ),
  );

/** @param {any[]} nodes */
const redisView = (nodes) =>
  table(
    "Redis",
    [say("Node"), say("Memory used"), say("Memory limit"), say("Log file"), say("Written to disk"), say("Replicas")],
    nodes.map((node) => [
      node.address || node.node,
      mebibytes(node.used_bytes),
      node.max_bytes ? mebibytes(node.max_bytes) : "–",
      mebibytes(node.log_bytes),
      node.is_durable ? "✓" : h("strong.trouble", null, say("Failing")),
      number(node.replicas),
    ]),
  );

/** @param {{groups: any[], jobs: any[]}} lag */
const lagView = ({ groups, jobs }) => [
  table(
    say("Streams"),
    [say("Consumer group"), say("Stream"), say("Entries waiting"), say("Oldest")],
    groups.map((one) => [one.group, one.stream, number(one.entries), age(one.oldest_s)]),
  ),
  table(
    say("Jobs"),
    [say("Kind"), say("Scheduled"), say("Overdue"), say("Oldest"), say("Handed out")],
    jobs.map((one) => [
      one.kind,
      number(one.scheduled),
      number(one.overdue),
      age(one.oldest_s),
      number(one.handed_out),
    ]),
  ),
];

/** @param {Visit} visit */
export async function openStatus({ signal }) {
  let status = await read("/status", signal);
  const refresh = doing(async () => (status = await read("/status", signal)));
  return () => {
    const { stores, roles, faults, lag, sentinels } = status;
    return [
      section(
        say("Stores and processes"),
        lamps(stores),
        lamps(roles),
        Object.entries(faults).map(([name, fault]) => h("p.trouble", { lang: "en" }, `${name}: ${fault}`)),
        lag && [
          h("p", null, status.clocks_frozen ? say("All clocks are frozen.") : say("The clocks are running.")),
          h("p", null, say("Parked entries: {count}", { count: lag.parked })),
        ],
        sentinels && h("p", null, say("Sentinels that name a master: {up} of {configured}", sentinels)),
        h("button", { onclick: refresh }, say("Read the state again")),
      ),
      lag && [redisView(status.redis_nodes), lagView(lag)],
    ];
  };
}
