/** What a card is about, for one whose effects no figure can show. */

/** @import { Card, Effect, Lasting, Permit } from "./view.js" */

const GOODS = ["goods", "food_or_resources", "steal_goods", "food_for_resource", "resource_for_food", "recruit"];

/** Each icon, and the words of `effects.py` that call for it besides its own name. */
const THEMES = {
  culture: ["steal_culture", "eliminate", "purge", "ruin_wonder"],
  science: [
    "steal_science",
    "steal_technology",
    "unit_science",
    "shared_research",
    "science_rate",
    "science_place",
    "urban_output",
    "cheaper develop",
  ],
  strength: ["strength_place", "attack_bonus", "urban_output"],
  food: [...GOODS, "produce_food", "run_economy", "farm_output", "cheaper population"],
  resources: [
    ...GOODS,
    "produce_resources",
    "run_economy",
    "mine_output",
    "pool",
    "raid",
    "building_discount",
    "labs_produce",
    "cheaper build",
    "cheaper new_build",
    "cheaper upgrade",
    "cheaper stage",
  ],
  worker: ["population", "recruit", "purge", "steal_yellow_tokens"],
  happiness: ["temple_faces", "theater_faces", "wonder_faces", "government_faces"],
  civil_actions: ["spare_civil", "take_cards", "lose_next_civil_actions", "military_revolution", "cheaper take"],
  colonisation: ["annex", "lose_colony", "colonies", "colonises", "colonise_by_discards", "better_colonisation_cards"],
};

/** The names of its icons, without those of what it `gives`. @param {Card} card */
export function themesOf(card) {
  const words = new Set([...wordsOf(card), ...(card.effects ?? []).flatMap(wordsOfEffect)]);
  return Object.entries(THEMES)
    .filter(([theme, others]) => !card.gives?.[theme] && [theme, ...others].some((word) => words.has(word)))
    .map(([theme]) => theme);
}

/** @param {Lasting & {sides?: Lasting[]}} lasting @returns {string[]} */
function wordsOf({
  gives,
  powers,
  rates = [],
  discounts = [],
  permits = [],
  triggers = [],
  abilities = [],
  sides = [],
}) {
  return [
    ...Object.keys({ ...gives, ...powers }),
    ...rates.flatMap(({ rating, per }) => [rating, ...Object.keys(per)]),
    ...discounts.flatMap(({ on }) => [on, `cheaper ${on}`]),
    ...permits.flatMap(wordsOfPermit),
    ...[...triggers, ...abilities].flatMap(({ effects = [] }) => effects.flatMap(wordsOfEffect)),
    ...(abilities.some(({ colonises }) => colonises) ? ["colonises"] : []),
    ...sides.flatMap(wordsOf),
  ];
}

/** @param {Effect} effect */
const wordsOfEffect = (effect) => [effect.do, ...Object.keys(effect.per ?? {})];

/** @param {Permit} permit */
const wordsOfPermit = ({ action, discount }) => (discount ? [action, `cheaper ${action}`] : [action]);
