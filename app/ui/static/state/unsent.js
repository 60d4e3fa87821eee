// What has been typed into a field and is not on the server yet. It outlasts its dialog, a reload and a failed save.

import { fingerprint } from "../prompt/fingerprint.js";
import { share, unshare } from "./shared.js";
import { store } from "./store.js";

/**
 * `known` has the marks of the saved text that it began from, and of each text that has been sent since.
 * @typedef {{time: number, text: string, known: string[]}} Unsent
 */

/**
 * The server may trim a text and normalise its accents.
 * @param {string} text
 */
export const markOf = (text) => fingerprint(text.trim().normalize());

/** @type {(id: string) => Unsent | undefined} */
export const unsentOf = (id) => store.get().unsent[id];

/** @type {(id: string, text: string, saved?: string) => void} */
export const keepUnsent = (id, text, saved = "") =>
  share("unsent", id, { time: Date.now(), text, known: unsentOf(id)?.known ?? [markOf(saved)] });

/**
 * Note that the server may have this text, with no other writer to blame.
 * @type {(id: string, text: string) => void}
 */
export function expectSaved(id, text) {
  const unsent = unsentOf(id);
  if (unsent) share("unsent", id, { ...unsent, known: [...new Set([...unsent.known, markOf(text)])] });
}

/**
 * With `sent`, it is forgotten only if nothing has been typed since.
 * @type {(id: string, sent?: string) => void}
 */
export function forgetUnsent(id, sent) {
  if (unsentOf(id) && (sent === undefined || unsentOf(id)?.text === sent)) unshare("unsent", id);
}

/**
 * Whether someone else has saved another text since the typing began.
 * @type {(unsent: Unsent | undefined, saved: string) => boolean}
 */
export const conflicts = (unsent, saved) =>
  Boolean(unsent && ![...unsent.known, markOf(unsent.text)].includes(markOf(saved)));
