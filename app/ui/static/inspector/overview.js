// One decision at a glance: what the policy read, saw, attended to and chose. A link's page shows this too.

import { find } from "../prompt/document.js";
import { chipsOf } from "../prompt/text.js";
import { h } from "../view/element.js";
import { percent } from "../widgets/format.js";
import { attention, detections, figure, heatMap } from "./overlays.js";
import { byToken, pooled } from "./weights.js";

/** @import { Decision, Reading } from "../api/types.js" */
/** @import { Prompt } from "../prompt/document.js" */
/** @import { VNode } from "../view/element.js" */

/**
 * Each view gives what goes beside the inspector's title, and its body.
 * @typedef {object} ViewProps
 * @property {{reading: Reading, decisions: Decision[], prompt: Prompt, masks: string, ref?: string | null,
 *   turn: number, first: number}} run One turn of it.
 * @property {number} index The step.
 * @property {(name: string, prompt: Prompt) => VNode} chip
 */

/** @type {(decision: {stops: boolean}, index: number) => string} */
export const titleOf = ({ stops }, index) => (stops ? "Stopping" : `Step ${index + 1}`);

/**
 * The prompt as the policy read it, with attention on its words and pictures.
 * @type {(props: ViewProps, weights: number[]) => VNode}
 */
export function tintedPrompt({ run: { reading, prompt }, chip }, weights) {
  const shown = byToken(reading, weights).filter(({ piece }) => piece !== ""); // T5's end mark
  const most = Math.max(...shown.map(({ weight }) => weight), 1e-6);
  const mostOnObject = Math.max(...shown.flatMap(({ objects }) => objects ?? []), 1e-6);
  const names = chipsOf(prompt);
  const tokens = shown.map(({ piece, slot = 0, objects = [], weight }) => {
    const tint = {
      class: "token",
      style: `--weight: ${Math.sqrt(weight / most)}`,
      title: `${percent(weight)} of the attention`,
    };
    const [, before, word, after] = piece?.match(/^(\s*)(.*?)(\s*)$/s) ?? [];
    if (piece) return [before, word && h("span", tint, word), after];
    const image = find(prompt.frames, names[slot])
      ? attention(reading.pictures[slot], objects, { most: mostOnObject, total: 0 })
      : chip(names[slot], prompt);
    return h("span", { ...tint, class: "token pictured" }, image, h("b", null, percent(weight)));
  });
  return h("div", { class: "reading", role: "group", "aria-label": "Attention on the prompt" }, tokens);
}

/** @param {Decision} decision */
export function chosenMaps({ sight, stops, pick_map, place_map }) {
  /** @type {(map: string | null, verb: string) => VNode} */
  const chosen = (map, verb) =>
    figure(
      heatMap(sight, map, `Heat map of where to ${verb}`),
      "Chose",
      stops ? `to stop, with nothing to ${verb}` : `where to ${verb}`,
    );
  return [chosen(pick_map, "pick"), chosen(place_map, "place")];
}

/** @param {ViewProps} props */
export function Overview(props) {
  const decision = props.run.decisions[props.index];
  const { sight } = decision;
  return [
    h("div", { class: "beside" }, tintedPrompt(props, pooled(decision.on_prompt))),
    h(
      "div",
      { class: "figures" },
      figure(detections(sight, 0), "Saw", "from above"),
      figure(detections(sight, 1), "Saw", "from the front"),
      figure(attention(sight, pooled(decision.on_objects)), "Attended to", "these objects"),
      chosenMaps(decision),
    ),
  ];
}
