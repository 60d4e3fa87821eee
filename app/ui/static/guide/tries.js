// Prompts that suit the table on show, each run by one click.

import { start } from "../player/run.js";
import { withChips } from "../prompt/chips.js";
import { onlyObjects, onTable } from "../prompt/document.js";
import { fromTemplate } from "../prompt/draft.js";
import { load } from "../state/editing.js";
import { useQuery } from "../state/query.js";
import { store, useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useState } from "../view/hooks.js";
import { Button } from "../widgets/button.js";

/** @typedef {{text: string, goal: import("../api/types.js").Rule[]}} Suggestion */

const [SHOWN, ASK_AFTER_MS] = [3, 250];

/**
 * It is a new draft on the same table, so the one before stays among the unsaved ones, and Undo brings it back.
 * @param {Suggestion} suggestion
 */
async function tryOut({ text, goal }) {
  const { tool, max_steps, objects, frames } = store.get().draft;
  if (await load(fromTemplate({ title: "", text, tool, max_steps, objects, frames, goal }))) start();
}

export function Tries() {
  const { draft } = useStore("draft");
  const [page, setPage] = useState(0);
  const objects = onTable(draft);
  const body = { prompt: onlyObjects(draft, objects) };
  const { data, last } = useQuery(objects.length > 0 && "/page/suggestions", { body, delay: ASK_AFTER_MS });
  if (!objects.length) return h("p", { class: "tries hint" }, "Add some objects to the table, and say what to do.");
  /** @type {Suggestion[]} */
  const all = last ?? [];
  const first = SHOWN * (page % Math.ceil(all.length / SHOWN));
  const buttons = all.slice(first, first + SHOWN).map((each) =>
    h(Button, {
      look: "pill",
      class: "try",
      text: withChips(each.text, draft),
      disabled: !data,
      onClick: () => tryOut(each),
    }),
  );
  // It keeps its room while empty, or the table would jump under a finger when the suggestions arrive.
  if (!all.length) return h("div", { class: "tries" });
  return h(
    "div",
    { class: "tries", role: "group", "aria-label": "Things to try" },
    h("b", null, "Try"),
    buttons,
    all.length > SHOWN &&
      h(Button, { icon: "right", label: "More things to try", repeats: true, onClick: () => setPage(page + 1) }),
  );
}
