/** Your cards. One that is lit is played by a touch, and the button on its corner reads it. */

import { h } from "/client/kit.js";
import { entryOf, iconOf } from "./cards.js";
import { say } from "./texts.js";

/** @import { Scene } from "./view.js" */

/** @param {Scene} scene @param {number} seat */
export function handView(scene, seat) {
  const { hand, sealed } = scene.view.clans[seat];
  return h(
    "div.wa-hand",
    { role: "group", "aria-label": say("Your hand") },
    hand?.map((card, index) => {
      const copy = index - hand.indexOf(card);
      const tributes = sealed?.tributes.filter((terrain) => card === `tribute_${terrain}`) ?? [];
      const seal = card === "banner" ? sealed?.banners[copy] : tributes[copy];
      const tag = card === "banner" ? say("Sealed: {strip}", { strip: seal }) : say("Sealed");
      return cardView(scene, card, copy, seal ? tag : worthOf(scene, card));
    }),
    !hand?.length && h("p", null, say("You hold no cards.")),
  );
}

/** What a Tribute would score now, by the action that plays it alone. @param {Scene} scene @param {string} card */
function worthOf({ match }, card) {
  const alone = match.actions.find(({ tributes }) => `tribute_${tributes}` === card);
  return alone && `+${alone.info.tribute_points}`;
}

/** @param {Scene} scene @param {string} card @param {number} copy @param {string | undefined} tag */
function cardView(scene, card, copy, tag) {
  const entry = entryOf(scene, card);
  const { name, text } = entry;
  const isRaisable = card === "banner" && scene.match.actions.some(({ type }) => type === "play_cards");
  const isTarget = Boolean(scene.match.decision) && !isRaisable;
  const props = isTarget
    ? scene.target(`card ${card}`, `${name}. ${text}`, copy)
    : !isRaisable && scene.readable(entry);
  return h(
    "div.wa-held-card",
    { key: `${card} ${copy}` },
    h(
      "div.wa-card",
      { title: text, ...props },
      iconOf(card),
      h("b", null, name),
      isRaisable && bannerStrips(scene, copy),
      tag && h("em", null, tag),
    ),
    scene.match.decision &&
      h("span.wa-about", { "aria-label": say("Read {card}", { card: name }), ...scene.readable(entry) }, "?"),
  );
}

/** At a scoring a Banner offers the strips, and then shows the one picked. @param {Scene} scene @param {number} copy */
function bannerStrips({ view, target }, copy) {
  const strips = view.strips.map(({ id }) => ({
    id,
    props: target(`banner ${id}`, say("Raise a Banner on strip {strip}", { strip: id }), copy),
  }));
  const picked = strips.filter(({ props }) => props["data-pick"] === "picked");
  return h(
    "div.wa-raise",
    null,
    (picked.length ? picked : strips).map(({ id, props }) => h("div", { key: id, ...props }, id)),
  );
}
