/** What a screen reader says for a number beside an icon. */

import { sayCount } from "../texts.js";

/** By the name of the icon. @type {Record<string, (values: {amount: number | string, count: number}) => string>} */
export const AMOUNTS = {
  // Translators: each {amount} is a figure as it is shown, such as 2, +2, 1/3 or 3·2·1.
  culture: (values) => sayCount("{amount} culture", "{amount} culture", values),
  science: (values) => sayCount("{amount} science", "{amount} science", values),
  strength: (values) => sayCount("{amount} strength", "{amount} strength", values),
  happiness: (values) => sayCount("{amount} happiness", "{amount} happiness", values),
  food: (values) => sayCount("{amount} food", "{amount} food", values),
  resources: (values) => sayCount("{amount} resource", "{amount} resources", values),
  colonisation: (values) => sayCount("{amount} colonising force", "{amount} colonising force", values),
  defence: (values) => sayCount("{amount} defence", "{amount} defence", values),
  civil_actions: (values) => sayCount("{amount} civil action", "{amount} civil actions", values),
  military_actions: (values) => sayCount("{amount} military action", "{amount} military actions", values),
  worker: (values) => sayCount("{amount} worker", "{amount} workers", values),
  yellow_tokens: (values) => sayCount("{amount} yellow token", "{amount} yellow tokens", values),
  blue_tokens: (values) => sayCount("{amount} blue token", "{amount} blue tokens", values),
  cards: (values) => sayCount("{amount} military card", "{amount} military cards", values),
};

/** The number whose plural a figure takes. One of several numbers takes that of their sum. @param {number | string} amount */
export const countIn = (amount) => (String(amount).match(/\d+/g) ?? []).reduce((sum, one) => sum + Number(one), 0);
