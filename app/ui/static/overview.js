// One decision at a glance: what the policy read, saw, attended to and chose.

import { html } from "./dom.js";
import { attention, detections, figure, heatMap } from "./overlays.js";
import { pooled, tintedPrompt } from "./reading.js";

export function chosenMaps({ sight, stops, pick_map, place_map }) {
  const chosen = (map, verb) => figure(heatMap(sight, map, `Heat map of where to ${verb}`), "Chose", stops ? `to stop, with nothing to ${verb}` : `where to ${verb}`);
  return [chosen(pick_map, "pick"), chosen(place_map, "place")];
}

export function overview(run, index) {
  const decision = run.decisions[index];
  const { sight } = decision;
  return {
    beside: tintedPrompt(run, pooled(decision.on_prompt)),
    body: html(
      "div",
      { class: "figures" },
      figure(detections(sight, 0), "Saw", "from above"),
      figure(detections(sight, 1), "Saw", "from the front"),
      figure(attention(sight, pooled(decision.on_objects)), "Attended to", "these objects"),
      chosenMaps(decision),
    ),
  };
}
