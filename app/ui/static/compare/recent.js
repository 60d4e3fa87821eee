// The finished runs of all this browser's tabs, for Compare.

import { labelOf } from "../api/catalogue.js";
import { spelt } from "../prompt/text.js";
import { newestFirst, share, unshare } from "../state/shared.js";
import { store } from "../state/store.js";
import { shortened } from "../widgets/format.js";

/** @typedef {{time: number, text: string, policy: string, verdict: string}} RecentRun */

const [LONGEST_LABEL, CONTEXT] = [70, 20];

/** @param {import("../player/run.js").Run} run */
export function noteRun({ ref, record, prompt }) {
  const id = ref?.split("_").at(-1); // a ref may name a version before its run
  if (!id || !record || id in store.get().recentRuns) return;
  share("recentRuns", id, { time: Date.now(), text: spelt(prompt), policy: record.policy, verdict: record.verdict });
}

/**
 * The library keeps a run for longer than the server holds it.
 * @type {(held: string, saved: string) => void}
 */
export function noteSavedRun(held, saved) {
  const known = store.get().recentRuns[held];
  if (!known || held === saved) return;
  share("recentRuns", saved, known);
  unshare("recentRuns", held);
}

/**
 * A long text is shown from just before where it parts from the most similar of the others.
 * @type {(text: string, others: string[]) => string}
 */
export function telling(text, others) {
  const shared = others
    .filter((other) => other !== text)
    .map((other) => [...text.split(""), ""].findIndex((unit, at) => unit !== other[at]));
  const parting = Math.max(0, ...shared);
  const from = parting > 2 * CONTEXT ? text.lastIndexOf(" ", parting - CONTEXT) + 1 || parting - CONTEXT : 0;
  return shortened((from ? "…" : "") + text.slice(from), LONGEST_LABEL);
}

/**
 * Newest first. The time comes first, as it differs when nothing else does.
 * @type {(runs: Record<string, RecentRun>) => import("../widgets/select.js").Option[]}
 */
export function runOptions(runs) {
  const texts = Object.values(runs).map(({ text }) => text);
  return newestFirst(runs).map(([ref, { time, text, policy, verdict }], index) => {
    const clock = new Date(time).toLocaleTimeString(undefined, { timeStyle: "short" });
    return [ref, `${texts.length - index}. ${clock} · ${labelOf(policy)} · ${verdict} · ${telling(text, texts)}`];
  });
}
