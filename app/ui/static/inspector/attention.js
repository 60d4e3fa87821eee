// The decoder's attention by layer and head: on the prompt, the scene and the history. A link's page shows this too.

import { h } from "../view/element.js";
import { useState } from "../view/hooks.js";
import { Canvas } from "../widgets/canvas.js";
import { percent } from "../widgets/format.js";
import { Select } from "../widgets/select.js";
import { attention, figure } from "./overlays.js";
import { tintedPrompt } from "./overview.js";
import { ALL, byStep, byToken, pooled } from "./weights.js";

/** @import { ViewProps } from "./overview.js" */
/** @import { Choice } from "./weights.js" */

const QUERIES = [
  ["", "Both queries"],
  ["0", "The deciding token"],
  ["1", "The picked object"],
];
const [WIDTH, ROW] = [140, 26];

/**
 * Bars for the prompt's tokens, and under them for the history's.
 * @type {(rows: number[][]) => import("../widgets/canvas.js").Paint}
 */
const miniature = (rows) => (pen) => {
  for (const [row, weights] of rows.entries()) {
    const width = WIDTH / weights.length;
    pen.fillStyle = row ? "#4c9be8" : "#ff842b";
    for (const [key, weight] of weights.entries())
      pen.fillRect(key * width, ROW, Math.max(width - 1, 1), (row ? ROW : -ROW) * Math.sqrt(weight));
  }
};

/** @param {ViewProps & {choice: Choice, onChange: (choice: Choice) => void}} props */
function Heads({ run, index, choice, onChange }) {
  const decision = run.decisions[index];
  const [blocks, heads] = [decision.on_prompt, decision.on_prompt[0]].map((list) => [null, ...list.keys()]);
  /** @type {(block: number | null, head: number | null) => any} */
  const cell = (block, head) => {
    const own = { ...choice, block, head };
    const label = `${block === null ? "All layers" : `Layer ${block + 1}`}, ${head === null ? "all heads" : `head ${head + 1}`}`;
    const prepare = () =>
      miniature([
        byToken(run.reading, pooled(decision.on_prompt, own)).map(({ weight }) => weight),
        pooled(decision.on_history, own),
      ]);
    return h(
      "button",
      {
        "aria-label": label,
        title: label,
        "aria-pressed": block === choice.block && head === choice.head,
        onClick: () => onChange(own),
      },
      h(Canvas, { width: WIDTH, height: 2 * ROW, shows: [decision, choice.query], prepare }),
    );
  };
  /** @type {(word: string, number: number | null) => any} */
  const name = (word, number) => h("span", { class: "hint" }, number === null ? "All" : `${word} ${number + 1}`);
  return h(
    "div",
    { class: "heads", role: "group", "aria-label": "Layers and heads", style: `--columns: ${heads.length}` },
    h("span", null),
    heads.map((head) => name("Head", head)),
    blocks.map((block) => [name("Layer", block), heads.map((head) => cell(block, head))]),
  );
}

/** @param {ViewProps} props */
export function Attention(props) {
  const [choice, setChoice] = useState(ALL);
  const { run, index } = props;
  const decision = run.decisions[index];
  const steps = byStep(run.decisions.slice(0, index + 1), pooled(decision.on_history, choice));
  const most = Math.max(...steps.flatMap(({ objects }) => objects), 1e-6);
  const figures = steps.map(({ sight, share, objects, action }, step) =>
    figure(
      attention(sight, objects, { most, total: 1 }),
      step === index ? "Now" : `Before step ${run.first + step + 1}`,
      percent(share) + (step ? `, with ${percent(action)} on the move before it` : ""),
    ),
  );
  /** @type {(title: string, content: any) => any} */
  const part = (title, content) => h("div", null, h("h3", null, title), content);
  /** @type {(weights: import("../api/types.js").Weights, content: any) => any} */
  const ifAny = (weights, content) =>
    pooled(weights, choice).some(Boolean) ? content : h("p", { class: "hint" }, "This layer does not look here.");
  const past = index
    ? h("div", { class: "past" }, figures.slice(0, -1))
    : h("p", { class: "hint" }, "The first step has no history.");
  const query = h(Select, {
    label: "Query",
    value: `${choice.query ?? ""}`,
    options: QUERIES,
    disabled: decision.on_prompt[0][0].length < 2,
    onChange: (value) => setChoice({ ...choice, query: value ? +value : null }),
  });
  return [
    h(
      "div",
      { class: "beside row" },
      query,
      h("span", { class: "hint" }, "Orange bars are the prompt's tokens, and blue ones the scene's and the history's."),
    ),
    h(
      "div",
      { class: "attending" },
      h(Heads, { ...props, choice, onChange: setChoice }),
      h(
        "div",
        { class: "parts" },
        part("On the prompt", ifAny(decision.on_prompt, tintedPrompt(props, pooled(decision.on_prompt, choice)))),
        h(
          "div",
          { class: "times" },
          part("On the scene", ifAny(decision.on_history, figures.at(-1))),
          part("On the history", ifAny(decision.on_history, past)),
        ),
      ),
    ),
  ];
}
