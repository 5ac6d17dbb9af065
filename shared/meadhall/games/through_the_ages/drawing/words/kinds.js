/** The names of the kinds of card. */

import { say, sayIn } from "../texts.js";

/** By kind, or by the branch of a special technology. @type {Record<string, string>} */
export const KIND_NAMES = {
  farm: say("Farm"),
  mine: say("Mine"),
  lab: say("Lab"),
  temple: say("Temple"),
  library: say("Library"),
  theater: say("Theater"),
  arena: say("Arena"),
  infantry: say("Infantry"),
  cavalry: say("Cavalry"),
  artillery: say("Artillery"),
  air_force: say("Air force"),
  government: say("Government"),
  law: say("Law technology"),
  warfare: say("Warfare technology"),
  exploration: say("Exploration technology"),
  construction: say("Construction technology"),
  wonder: say("Wonder"),
  leader: say("Leader"),
  action: say("Action"),
  event: say("Event"),
  territory: say("Territory"),
  aggression: say("Aggression"),
  war: say("War"),
  pact: say("Pact"),
  tactic: say("Tactic"),
  bonus: say("Bonus"),
};

/** The kinds that hold workers, in the order of their columns. @type {Record<string, string>} */
export const COLUMN_HEADINGS = {
  // Translators: a column's heading has room for ten letters, or seven from Lab to Arena.
  farm: sayIn("column", "Farm"),
  mine: sayIn("column", "Mine"),
  lab: sayIn("column", "Lab"),
  temple: sayIn("column", "Temple"),
  library: sayIn("column", "Library"),
  theater: sayIn("column", "Theater"),
  arena: sayIn("column", "Arena"),
  infantry: sayIn("column", "Infantry"),
  cavalry: sayIn("column", "Cavalry"),
  artillery: sayIn("column", "Artillery"),
  air_force: sayIn("column", "Air force"),
};
