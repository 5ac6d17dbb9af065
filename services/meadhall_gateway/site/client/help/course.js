/** How far a learner has come through the lessons of one match. This browser remembers it. */

import { remember, remembered } from "../lib/storage.js";

/** @import { Lesson, Sight } from "../kit.js" */

/**
 * @typedef {object} Progress
 * @property {string} match
 * @property {string[]} due The ids of the lessons that have come up, in the order of reading.
 * @property {number} read How many of those have been read.
 * @property {boolean} isStopped
 */

const MATCHES_REMEMBERED = 10;

/** @returns {Progress[]} */
const everyProgress = () => remembered("lessons") ?? [];

/** @param {string} matchId */
export const isGuided = (matchId) => everyProgress().some(({ match }) => match === matchId);

export class Course {
  #lessons;
  #progress;
  /** The place in `due` of the lesson on screen, which is before the first unread one after `back`. */
  #place;
  /** The learner has played on with that lesson on screen. */
  #isLeftBehind = false;

  /** @param {string} matchId @param {Lesson[]} lessons */
  constructor(matchId, lessons) {
    this.#lessons = new Map(lessons.map((lesson) => [lesson.id, lesson]));
    const kept = everyProgress().find(({ match }) => match === matchId);
    const known = (/** @type {string[]} */ ids = []) => ids.filter((id) => this.#lessons.has(id));
    const read = known(kept?.due.slice(0, kept.read)).length;
    this.#progress = { match: matchId, due: known(kept?.due), read, isStopped: kept?.isStopped ?? false };
    this.#place = read;
    this.#save();
  }

  /** Those that have come up so far. */
  get lessons() {
    return this.#progress.due.flatMap((id) => this.#lessons.get(id) ?? []);
  }

  /** @returns {Lesson | undefined} */
  get current() {
    return this.isStopped ? undefined : this.lessons[this.#place];
  }

  get isStopped() {
    return this.#progress.isStopped;
  }

  get hasEarlier() {
    return this.#place > 0;
  }

  get hasLater() {
    return this.#place < this.#progress.due.length - 1;
  }

  /** Takes up the lessons that now matter for the first time. @param {Sight} sight */
  notice(sight) {
    const progress = this.#progress;
    const fresh = [...this.#lessons.values()].filter((one) => !progress.due.includes(one.id) && matters(one, sight));
    if (!fresh.length) return;
    const ids = fresh.map(({ id }) => id);
    if (this.#isLeftBehind) {
      // What matters now goes before a backlog, or a learner who plays on would read of turns long past.
      progress.read = Math.max(progress.read, this.#place + 1);
      progress.due.splice(progress.read, 0, ...ids);
      this.#turnTo(progress.read);
    } else {
      progress.due.push(...ids);
      this.#save();
    }
  }

  playedOn() {
    this.#isLeftBehind = Boolean(this.current);
  }

  next() {
    this.#turnTo(this.#place + 1);
  }

  back() {
    this.#turnTo(Math.max(0, this.#place - 1));
  }

  stop() {
    this.#progress.isStopped = true;
    this.#turnTo(this.#place);
  }

  /** Those that came up meanwhile count as read, since the button for this stands under their texts. */
  resume() {
    this.#progress.isStopped = false;
    this.#turnTo(this.#progress.due.length);
  }

  /** @param {number} place */
  #turnTo(place) {
    this.#place = Math.min(place, this.#progress.due.length);
    this.#progress.read = Math.max(this.#progress.read, this.#place);
    this.#isLeftBehind = false;
    this.#save();
  }

  #save() {
    const others = everyProgress().filter(({ match }) => match !== this.#progress.match);
    remember("lessons", [this.#progress, ...others].slice(0, MATCHES_REMEMBERED));
  }
}

/** A faulty lesson must not stop the match. @param {Lesson} lesson @param {Sight} sight */
function matters(lesson, sight) {
  try {
    return lesson.when?.(sight) ?? true;
  } catch (error) {
    console.error(error);
    return false;
  }
}
