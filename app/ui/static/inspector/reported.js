// One decision of a user's own policy: what it was shown, and whatever it told of itself.

import { h } from "../view/element.js";
import { percent } from "../widgets/format.js";
import { figure, reportedAttention, reportedDetections } from "./overlays.js";
import { sum } from "./weights.js";

/** @import { Report } from "../api/types.js" */

const SIDES = Object.entries({ top: "from above", front: "from the front" });

/** @param {string} text */
const blank = (text) => h("div", { class: "camera untold" }, h("span", { class: "hint" }, text));

/** @param {Report["word_attention"]} words */
function tinted(words) {
  const weights = words.map(([, weight]) => weight);
  const [most, total] = [Math.max(...weights) || 1, sum(weights) || 1];
  const tokens = words.map(([word, weight]) => {
    const title = `${percent(weight / total)} of the attention`;
    return [h("span", { class: "token", style: `--weight: ${Math.sqrt(weight / most)}`, title }, word), " "];
  });
  return h("div", { class: "reading", role: "group", "aria-label": "Attention on the prompt" }, tokens);
}

/** @param {{report: Report, view: string}} props */
export function Reported({ report, view }) {
  const { detections, attention, word_attention: words, notes } = report;
  const seen = SIDES.map(([side, where]) =>
    figure(reportedDetections(report, side), detections.length ? "Saw" : "Was shown", where),
  );
  const maps = SIDES.filter(([side]) => attention[side]).map(([side, where]) =>
    figure(reportedAttention(report, side), "Attended to", where),
  );
  const attended = maps.length ? maps : figure(blank("It gave no attention on the table."), "Attention", "");
  const noted = notes ? h("div", { class: "told-by-policy", tabindex: 0 }, notes) : blank("It gave no notes.");
  const found = detections.length ? "The detections that this policy reports." : "This policy gave no detections.";
  const [lead, figures] = {
    overview: [words.length ? tinted(words) : found, [seen, attended, figure(noted, "Notes", "")]],
    detections: [found, seen],
    attention: [words.length ? tinted(words) : "This policy gave no attention on the words.", attended],
  }[view] ?? ["Evidence needs the policy's probabilities, which only a checkpoint gives. There is none to show.", null];
  return [
    h("div", { class: typeof lead === "string" ? "beside hint" : "beside" }, lead),
    figures && h("div", { class: view === "overview" ? "reported" : "reported large" }, figures),
  ];
}
