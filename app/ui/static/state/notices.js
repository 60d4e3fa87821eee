// The last thing to tell the user.

import { wasAborted } from "../api/client.js";
import { store } from "./store.js";

/**
 * One that `stays` does not fade. An error never does.
 * @typedef {{kind: "done" | "warning" | "error", text: string, action?: {text: string, run: () => unknown},
 *   stays?: boolean, status?: number}} Notice
 */

/** @type {(text: string, more?: Partial<Notice>) => void} */
export const tell = (text, more) => store.set({ notice: { kind: "done", text, ...more } });

/** @param {any} error */
export function complain(error) {
  if (!wasAborted(error)) tell(error.message, { kind: "error", status: error.status });
}

export const dismiss = () => store.set({ notice: null });
