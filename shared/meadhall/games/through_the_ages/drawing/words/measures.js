/** What the final events count, as the headings of rows. */

import { say } from "../texts.js";

/** @type {Record<string, string>} */
export const MEASURES = {
  arena_levels: say("Levels of arenas"),
  civil_actions: say("Civil actions"),
  colonies: say("Colonies"),
  content_workers_over_ten: say("Content workers beyond ten"),
  discontent: say("Discontent workers"),
  farm_output: say("Food from farms"),
  food_surplus: say("More food made than eaten"),
  government_level: say("Level of the government"),
  happiness: say("Happiness"),
  military_actions: say("Military actions"),
  mine_output: say("Resources from mines"),
  modern_technologies: say("Technologies of age III"),
  special_levels: say("Levels of special technologies"),
  special_technologies: say("Special technologies"),
  unit_levels: say("Levels of units"),
  unit_types: say("Types of unit"),
  urban_levels: say("Levels of urban buildings"),
  urban_types: say("Types of urban building"),
  weakest_output: say("Lowest yield of food, resources, science and culture"),
  wonder_levels: say("Levels of wonders"),
  wonders: say("Wonders"),
};

/** The measures that are the prize for a place, and the rating that is ranked. @type {Record<string, {rating: string, heading: string}>} */
export const PLACED_BY = {
  science_place: { rating: "science", heading: say("By place in science rate") },
  strength_place: { rating: "strength", heading: say("By place in strength") },
};
