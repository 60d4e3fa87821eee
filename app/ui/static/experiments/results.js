// An experiment's success rates, and a picture of how each run left the table.

import { catalogue, labelOf } from "../api/catalogue.js";
import { entries } from "../api/json.js";
import { Picture, withChips } from "../prompt/chips.js";
import { dressed, fromDocument } from "../prompt/document.js";
import { planUrl } from "../prompt/pictures.js";
import { store } from "../state/store.js";
import { h } from "../view/element.js";
import { useMemo } from "../view/hooks.js";
import { Button } from "../widgets/button.js";
import { percent } from "../widgets/format.js";
import { icon, VERDICT_ICONS } from "../widgets/icons.js";
import { amount, Curves } from "./curves.js";
import { openCell } from "./experiment.js";
import { causesIn, groupsOf } from "./series.js";

/** @import { Cell } from "../api/types.js" */

/**
 * There may be thousands, so each is drawn only once.
 * @param {{cell: Cell}} props
 */
const Thumbnail = ({ cell }) =>
  useMemo(() => {
    const label = `Layout ${cell.layout + 1}: ${cell.verdict}${cell.blame ? `, ${cell.blame.cause}` : ""}`;
    const places = entries(cell.objects)
      .toSorted(([, a], [, b]) => a.z - b.z)
      .map(([name, state]) => ({ name, ...state }));
    const onClick = () => {
      const { experiment } = store.get();
      return experiment && openCell(cell, experiment);
    };
    return h(
      Button,
      { look: "bare", class: `cell ${cell.verdict}`, label, title: [label, ...cell.faults].join("\n"), onClick },
      h(Picture, { src: planUrl(dressed(fromDocument(cell.document), places), 240) }),
      h("span", null, icon(VERDICT_ICONS[cell.verdict]), cell.blame?.cause),
    );
  }, [cell]);

/** @param {Cell[]} cells */
function score(cells) {
  const { tally, faults } = cells[cells.length - 1];
  const { successes, judged, interval } = tally;
  if (!judged) return h("span", { class: faults.length ? "fault" : "hint" }, faults[0] ?? "Unscored");
  return [
    h("b", null, percent(successes / judged)),
    h("span", {
      class: "range",
      style: `--low: ${100 * interval[0]}%; --high: ${100 * interval[1]}%; --rate: ${(100 * successes) / judged}%`,
    }),
    h(
      "span",
      { class: "hint" },
      `${successes} of ${judged} · 95% interval ${interval.map(percent).join(" to ")}`,
      causesIn(cells).map(([cause, count]) => ` · ${cause} ${count}`),
    ),
  ];
}

/** @param {{experiment: import("./experiment.js").Experiment}} props */
export function Results({ experiment }) {
  const groups = useMemo(() => groupsOf(experiment.cells), [experiment.cells]);
  /** @param {import("./series.js").Series} series */
  const row = ({ key, prompt, policy, cells }) => {
    const [{ document, perturbation }, task] = [
      cells[0],
      catalogue.tasks.find((each) => each.task === experiment.tasks[prompt]),
    ];
    return h(
      "div",
      { key, class: "series" },
      h(
        "div",
        { class: "about" },
        h(
          "span",
          { class: "words" },
          withChips(document.text, fromDocument(document)),
          task && h("span", { class: "hint" }, ` and other episodes of “${task.title}”`),
        ),
        h("span", { class: "pill" }, labelOf(policy)),
        perturbation &&
          h("span", { class: "pill" }, `${catalogue.perturbations[perturbation.name].label}: ${amount(perturbation)}`),
        h("div", { class: "score" }, score(cells)),
      ),
      h(
        "div",
        { class: "cells" },
        cells.map((cell) => h(Thumbnail, { cell })),
      ),
    );
  };
  return [
    experiment.cells[0].perturbation && h(Curves, { series: groups.flat() }),
    groups.length > 1 &&
      h(
        "p",
        { class: "wary" },
        "These prompts were not all run on the same tables. Compare rates only within a set of layouts.",
      ),
    groups.map((group, index) => [
      groups.length > 1 && h("h3", { class: "set" }, `Set of layouts ${index + 1}`),
      group.map(row),
    ]),
  ];
}
