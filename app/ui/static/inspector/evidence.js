// How far the decision moves without each word or chip, and the choices that came next.

import { chip, withChips } from "../prompt/chips.js";
import { useQuery } from "../state/query.js";
import { h } from "../view/element.js";
import { useMemo } from "../view/hooks.js";
import { Failure } from "../widgets/button.js";
import { percent } from "../widgets/format.js";

/** @import { Prompt } from "../prompt/document.js" */
/** @typedef {{text: string, chip: boolean, shift: number, instead: string | null}} Removal */

const HEADS = { go: "Go on or stop", pick: "Which object", place: "Where to", turn: "Turn" };
/** The timeline may only be passing through. */
const SETTLE_MS = 250;

/** @param {number} share */
const chance = (share) => (share < 0.001 ? "under 0.1%" : `${(100 * share).toFixed(1)}%`);

/** @type {(decision: import("../api/types.js").Decision, prompt: Prompt) => any} */
function runnersUp({ options }, prompt) {
  const heads = Object.entries(HEADS).map(([name, title]) => {
    const rows = options
      .filter(({ head }) => head === name)
      .map(({ text, probability }) =>
        h(
          "li",
          { style: `--share: ${100 * probability}%` },
          h("span", null, withChips(text, prompt)),
          h("span", { class: "hint" }, chance(probability)),
        ),
      );
    return rows.length > 0 && h("div", null, h("h3", null, title), h("ol", null, rows));
  });
  return h("div", { class: "options", role: "group", "aria-label": "Runner-up choices" }, heads);
}

/** @type {(found: Removal[], prompt: Prompt, waiting: any) => any} */
function removals(found, prompt, waiting) {
  /** @param {Removal} each */
  const word = (each) => (each.chip ? chip(each.text, prompt) : each.text);
  const columns = found.map((each) =>
    h(
      "span",
      { class: "removal", style: `--weight: ${each.shift}` },
      h("small", null, percent(each.shift)),
      h("i", null),
      h("span", null, word(each)),
    ),
  );
  const changes = found.flatMap((each) =>
    each.instead
      ? h(
          "li",
          null,
          h("span", { class: "hint" }, "Without "),
          h("b", null, word(each)),
          h("span", { class: "hint" }, ": "),
          withChips(each.instead, prompt),
        )
      : [],
  );
  return [
    h("div", { class: "removals" }, columns),
    changes.length > 0 && h("ul", { class: "changes" }, changes),
    waiting || (!changes.length && h("p", { class: "hint" }, "No single word or chip changes this decision.")),
  ];
}

/** @param {import("./overview.js").ViewProps} props */
export function Evidence({ run, index }) {
  const cache = useMemo(() => new Map(), [run.ref]);
  const found = useQuery(run.ref && `/api/runs/${run.ref}/evidence/watch?step=${index}&prompt=${run.turn}`, {
    delay: SETTLE_MS,
    byLines: true,
    cache,
  });
  const shown = found.data ?? found.partial;
  const waiting = found.error
    ? h(Failure, found)
    : h("p", { class: "hint" }, run.ref ? "Deciding again without each word…" : "This needs a finished run.");
  return [
    h(
      "div",
      { class: "beside hint" },
      "Each bar is the share of this decision's probability that is lost without that word or chip.",
    ),
    h(
      "div",
      { class: "evidence" },
      h(
        "div",
        { class: "ablation", role: "status", "aria-busy": `${!found.data && !found.error}` },
        shown ? removals(shown, run.prompt, !found.data && waiting) : waiting,
      ),
      runnersUp(run.decisions[index], run.prompt),
    ),
  ];
}
