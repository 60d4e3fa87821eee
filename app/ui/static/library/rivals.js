// A collection's neighbouring runs of one prompt by several policies, shown in a row.

import { labelOf } from "../api/catalogue.js";
import { h } from "../view/element.js";
import { useRef } from "../view/hooks.js";
import { Button } from "../widgets/button.js";
import { coverOf, openInStudio, verdictOf, wordsOf } from "./entry.js";

/** @import { Entry } from "../api/types.js" */

/** @param {Entry} entry */
const taskOf = ({ document }) => JSON.stringify({ ...document, title: "" });

/**
 * @param {Entry[]} items
 * @returns {Entry[][]}
 */
export function rivalsIn(items) {
  /** @type {Entry[][]} */
  const rows = [];
  for (const item of items.filter(({ video }) => video)) {
    const row = rows.at(-1);
    if (row?.every((other) => other.policy !== item.policy && taskOf(other) === taskOf(item))) row.push(item);
    else rows.push([item]);
  }
  return rows.filter((row) => row.length > 1);
}

/** @param {{runs: Entry[]}} props */
export function SideBySide({ runs }) {
  const row = useRef(/** @type {HTMLElement | null} */ (null));
  const play = () => {
    for (const film of row.current?.querySelectorAll("video") ?? []) {
      film.currentTime = 0;
      film.play().catch(() => {});
    }
  };
  const columns = runs.map((run) =>
    h(
      Button,
      { look: "bare", class: "rival", title: "Open in the studio", onClick: () => openInStudio(run.ref) },
      coverOf(run, h("video", { src: run.video, preload: "auto", muted: true, playsinline: true })),
      h("span", { class: "row wrap" }, h("b", null, labelOf(run.policy ?? "")), verdictOf(run)),
    ),
  );
  return h(
    "div",
    { class: "side-by-side", ref: row },
    h(
      "div",
      { class: "row" },
      h(Button, { icon: "play", label: "Play them together", onClick: play }),
      wordsOf(runs[0]),
    ),
    h("div", { class: "rivals" }, columns),
  );
}
