// One decision of the policy: what it saw, what it attended to, and what it chose.

import { fill, html, percent } from "./dom.js";
import { attention, detections, heatMap } from "./overlays.js";
import { chip } from "./pictures.js";
import { run, step } from "./run.js";
import { isChip, toUnits } from "./text.js";

const sum = (values) => values.reduce((total, value) => total + value, 0);

/** Average attention, given by block, head, query and key, over all but the keys. */
function meanOverHeads(weights) {
  const rows = weights.flat(2);
  return rows[0].map((_, key) => sum(rows.map((row) => row[key])) / rows.length);
}

/** The prompt as it was read. A picture's weight is that of its slot and of all objects in it. */
function tintedPrompt({ reading, draft }, decision) {
  const weights = meanOverHeads(decision.on_prompt);
  const names = toUnits(draft.text, draft.view).filter(isChip).map(({ name }) => name);
  let [slot, next] = [0, reading.pieces.length];
  const items = reading.pieces.map((piece, key) => {
    if (piece !== null) return { piece, weight: weights[key] };
    const sight = reading.pictures[slot];
    const objects = weights.slice(next, (next += sight.labels.length));
    return { name: names[slot++], sight, objects, weight: weights[key] + sum(objects) };
  });
  const shown = items.filter(({ piece }) => piece !== ""); // T5's end mark
  const [most, total] = [Math.max, (...all) => sum(all)].map((reduce) => reduce(...shown.map(({ weight }) => weight)));
  const mostOnObject = Math.max(...shown.flatMap(({ objects }) => objects ?? []));
  return shown.map(({ piece, name, sight, objects, weight }) => {
    const tint = { class: "token", style: `--weight: ${Math.sqrt(weight / most)}`, title: `${percent(weight / total)} of the attention` };
    if (piece) {
      const [, before, word, after] = piece.match(/^(\s*)(.*?)(\s*)$/s);
      return [before, word && html("span", tint, word), after];
    }
    const isFrame = Object.hasOwn(draft.view.frames, name);
    const image = isFrame ? attention(sight, objects, { most: mostOnObject, tagged: false }) : chip(name, draft.view);
    return html("span", { ...tint, class: "token pictured" }, image, html("b", {}, percent(weight / total)));
  });
}

const figure = (picture, group, caption) =>
  html("figure", {}, picture, html("figcaption", {}, html("b", {}, group), ` ${caption}`));

function panels(current, decision, index) {
  const { sight, stops } = decision;
  const chosen = (map, label) =>
    figure(heatMap(sight, map, `Heat map of ${label}`), "Chose", stops ? `to stop, with nothing to ${label.split(" ").at(-1)}` : label);
  return [
    html(
      "div",
      { class: "heading" },
      html("h2", {}, stops ? "Stopping" : `Step ${index + 1}`),
      html("div", { class: "reading", "aria-label": "Attention on the prompt" }, tintedPrompt(current, decision)),
      html("span", { class: "legend hint" }, "Attention: less", html("i"), "more"),
    ),
    html(
      "div",
      { class: "figures" },
      figure(detections(sight, 0), "Saw", "from above"),
      figure(detections(sight, 1), "Saw", "from the front"),
      figure(attention(sight, meanOverHeads(decision.on_objects)), "Attended to", "these objects"),
      chosen(decision.pick_map, "where to pick"),
      chosen(decision.place_map, "where to place"),
    ),
  ];
}

function placeholder(current) {
  const text =
    current?.policy === "expert"
      ? "The scripted expert uses no cameras and no attention. Choose a learned policy to look inside."
      : "Run the prompt to see, step by step, what the policy detects, attends to and chooses.";
  const blank = (caption) => figure(html("div", { class: "camera blank" }), caption, "");
  return [
    html("div", { class: "heading" }, html("h2", {}, "Inside the policy"), html("span", { class: "hint" }, text)),
    html("div", { class: "figures" }, ["Top view", "Front view", "Attention", "Pick", "Place"].map(blank)),
  ];
}

export function mount({ element }) {
  const card = html("section", { class: "card inspector", "aria-label": "Inspector" });
  let shown = null;
  const render = () => {
    const current = run.get();
    const decision = current?.reading && current.decisions[step.get()];
    const key = decision ? `${current.id} ${step.get()}` : `${current?.policy}`;
    if (shown !== (shown = key)) fill(card, decision ? panels(current, decision, step.get()) : placeholder(current));
  };
  [run, step].forEach((each) => each.follow(render));
  fill(element, card);
}
