// Reads what the first release's page left in the browser's storage.

import { contentOf, newDraft } from "../prompt/draft.js";
import { toText, toUnits } from "../prompt/text.js";
import { share } from "./shared.js";
import { inStorage, keyOf } from "./storage.js";

/** @import { Draft } from "../prompt/draft.js" */
/** @import { Area } from "./storage.js" */

/** @type {(area: Area, name: string) => any} */
const stored = (area, name) => inStorage(area, (storage) => JSON.parse(storage.getItem(keyOf(name, 1)) ?? "null"));

/**
 * That page's way to tell whether a draft had been edited.
 * @param {any} old
 */
function signatureOf(old) {
  const content = JSON.stringify([toText(toUnits(old.text, old)).trim(), old.objects, old.frames, old.tool]);
  return content.split("").reduce((hash, unit) => (hash * 131 + unit.charCodeAt(0)) % 9_007_199_254_737, 0);
}

/** @type {(old: any) => Draft} */
function upgraded(old) {
  const { text, tool, max_steps, objects, frames, goal, ownGoal, source, edits, task } = old;
  const prompt = { title: old.title ?? "", text, tool, max_steps, objects, frames, goal };
  const content = old.signature === signatureOf(old) ? contentOf(prompt) : "";
  return {
    ...newDraft(prompt),
    ownGoal,
    template: { content, title: old.givenTitle, episodes: old.example ?? undefined },
    origin: source ? { ref: source, edits, task, identity: "", title: "", run: null } : null,
  };
}

/** @type {(area: Area) => import("./workspace.js").Workspace | null} */
export function releasedWorkspace(area) {
  const [draft, ref] = [stored(area, "prompt"), stored(area, "shown")];
  if (!draft) return null;
  /** @type {{ref: string, label: string}[]} */
  const recent = stored("localStorage", "recent") ?? [];
  recent.forEach(({ ref, label }, age) => {
    const [, text = label, policy = "", verdict = ""] = label.match(/^(.*) \((.*), (\w+)\)$/s) ?? [];
    share("recentRuns", ref, { time: Date.now() - age, text, policy, verdict });
  });
  inStorage("localStorage", (storage) => storage.removeItem(keyOf("recent", 1)));
  const setup = { kept: (stored(area, "kept") ?? []).map(upgraded), layouts: "20", policies: null };
  return { draft: upgraded(draft), setup, run: ref && { ref } };
}
