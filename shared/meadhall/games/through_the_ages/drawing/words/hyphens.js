/** Where long words may break on a narrow card. Browsers cannot be relied on to know, least of all in names. */

import { say } from "../texts.js";

// Translators: do not translate this. List the words of your own card names that have over nine letters, with hyphens where they may break.
const LONG_WORDS = say(
  "Accep-tance Agree-ment Agri-culture Alexan-der Alexan-dria Architec-ture Assassi-nate Barba-rians Barba-rossa " +
    "Break-through Carto-graphy Cavalry-men Chris-topher Civili-zation Commu-nism Compe-tition Conquis-tadors " +
    "Constitu-tional Cooper-ation Develop-ment Endow-ment Engi-neering Entrench-ments Fortifi-cations " +
    "Fundamen-talism Govern-ment Hammu-rabi Immi-gration Indepen-dence Inter-national Inter-vention Maxi-milien " +
    "Mecha-nized Michel-angelo Napo-leon Napo-leonic Nation-alism Populari-zation Profes-sional Revolu-tionary " +
    "Robes-pierre Shake-speare Sover-eignty Supre-macy Swords-men Techno-logy Transconti-nental Univer-sitas",
);

const SOFT_HYPHEN = "\u00ad";
const BROKEN = new Map(
  LONG_WORDS.split(/\s+/).map((word) => [word.replaceAll("-", ""), word.replaceAll("-", SOFT_HYPHEN)]),
);

/** @param {string} name @param {number} [fitting] Words of up to so many letters stay whole. */
export const hyphenated = (name, fitting = 0) =>
  name.replace(/\p{L}+/gu, (word) => (word.length > fitting && BROKEN.get(word)) || word);
