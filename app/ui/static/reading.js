// The prompt as the policy read it, with attention on its words and pictures.

import { find } from "./document.js";
import { html, percent } from "./dom.js";
import { attention } from "./overlays.js";
import { chip } from "./pictures.js";
import { isChip, toUnits } from "./text.js";

export const sum = (values) => values.reduce((total, value) => total + value, 0);

export const slotsOf = (prompt) => toUnits(prompt.text, prompt).filter(isChip).map(({ name }) => name);

/** Average attention, given by block, head, query and key. A choice that is null takes in all. */
export function pooled(weights, { block = null, head = null, query = null } = {}) {
  const some = (list, index) => (index === null ? list : [list[Math.min(index, list.length - 1)]]);
  const rows = some(weights, block).flatMap((heads) => some(heads, head)).flatMap((queries) => some(queries, query));
  return rows[0].map((_, key) => sum(rows.map((row) => row[key])) / rows.length);
}

/** One item for each of T5's tokens. A picture's weight is that of its slot and of all objects in it. */
export function weighed({ reading, draft }, weights) {
  const names = slotsOf(draft);
  let [slot, next] = [0, reading.pieces.length];
  return reading.pieces.map((piece, key) => {
    if (piece !== null) return { piece, weight: weights[key] };
    const sight = reading.pictures[slot];
    const objects = weights.slice(next, (next += sight.labels.length));
    return { name: names[slot++], sight, objects, weight: weights[key] + sum(objects) };
  });
}

export function tintedPrompt(run, weights) {
  const shown = weighed(run, weights).filter(({ piece }) => piece !== ""); // T5's end mark
  const most = Math.max(...shown.map(({ weight }) => weight), 1e-6);
  const mostOnObject = Math.max(...shown.flatMap(({ objects }) => objects ?? []), 1e-6);
  const tokens = shown.map(({ piece, name, sight, objects, weight }) => {
    const tint = { class: "token", style: `--weight: ${Math.sqrt(weight / most)}`, title: `${percent(weight)} of the attention` };
    if (piece) {
      const [, before, word, after] = piece.match(/^(\s*)(.*?)(\s*)$/s);
      return [before, word && html("span", tint, word), after];
    }
    const image = find(run.draft.frames, name) ? attention(sight, objects, { most: mostOnObject, tagged: false }) : chip(name, run.draft);
    return html("span", { ...tint, class: "token pictured" }, image, html("b", {}, percent(weight)));
  });
  return html("div", { class: "reading", "aria-label": "Attention on the prompt" }, tokens);
}
