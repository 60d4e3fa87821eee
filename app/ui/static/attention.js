// The decoder's attention by layer and head: on the prompt, on the scene and on the history.

import { fill, html, percent, select } from "./dom.js";
import { attention, figure } from "./overlays.js";
import { pooled, sum, tintedPrompt, weighed } from "./reading.js";

const QUERIES = { "": "Both queries", 0: "The deciding token", 1: "The picked object" };

/** It lasts from step to step. */
let choice = { block: null, head: null, query: null };

/** A step's tokens are the deciding one, its objects and, after the first, the two ends of the last action. */
function bySteps(run, index, weights) {
  let next = 0;
  return run.decisions.slice(0, index + 1).map(({ sight }, step) => {
    const own = weights.slice(next, (next += 1 + sight.labels.length + (step ? 2 : 0)));
    return { sight, step, share: sum(own), objects: own.slice(1, 1 + sight.labels.length), action: sum(own.slice(1 + sight.labels.length)) };
  });
}

/** Bars for the prompt's tokens, and under them for the history's. */
function miniature(rows) {
  const canvas = html("canvas", { width: 140, height: 52 });
  const context = canvas.getContext("2d");
  rows.forEach((weights, row) => {
    context.fillStyle = ["#ff842b", "#4c9be8"][row];
    const width = canvas.width / weights.length;
    weights.forEach((weight, key) => context.fillRect(key * width, 26, Math.max(width - 1, 1), (row ? 26 : -26) * Math.sqrt(weight)));
  });
  return canvas;
}

function grid(run, decision, choose) {
  const indices = (list) => [null, ...list.keys()];
  const cell = (block, head) => {
    const own = { ...choice, block, head };
    const label = `${block === null ? "All layers" : `Layer ${block + 1}`}, ${head === null ? "all heads" : `head ${head + 1}`}`;
    const bars = [weighed(run, pooled(decision.on_prompt, own)).map(({ weight }) => weight), pooled(decision.on_history, own)];
    const attributes = { "aria-label": label, title: label, "aria-pressed": `${block === choice.block && head === choice.head}`, onclick: () => choose(own, label) };
    return html("button", attributes, miniature(bars));
  };
  const [blocks, heads] = [indices(decision.on_prompt), indices(decision.on_prompt[0])];
  const name = (word, index) => html("span", { class: "hint" }, index === null ? "All" : `${word} ${index + 1}`);
  return html(
    "div",
    { class: "heads", role: "group", "aria-label": "Layers and heads", style: `--columns: ${heads.length}` },
    html("span"),
    heads.map((head) => name("Head", head)),
    blocks.map((block) => [name("Layer", block), heads.map((head) => cell(block, head))]),
  );
}

export function attentionView(run, index) {
  const decision = run.decisions[index];
  const body = html("div", { class: "attending" });
  const choose = (next, label) => {
    choice = next;
    const steps = bySteps(run, index, pooled(decision.on_history, choice));
    const most = Math.max(...steps.flatMap(({ objects }) => objects), 1e-6);
    const shown = ({ sight, step, share, objects, action }) =>
      figure(attention(sight, objects, { most, total: 1 }), step === index ? "Now" : `Before step ${step + 1}`, `${percent(share)}${step ? `, with ${percent(action)} on the move before it` : ""}`);
    const past = index ? html("div", { class: "past" }, steps.slice(0, -1).map(shown)) : html("p", { class: "hint" }, "The first step has no history.");
    const part = (title, content) => html("div", {}, html("h3", {}, title), content);
    fill(
      body,
      grid(run, decision, choose),
      html("div", { class: "parts" }, part("On the prompt", tintedPrompt(run, pooled(decision.on_prompt, choice))), html("div", { class: "times" }, part("On the scene", shown(steps.at(-1))), part("On the history", past))),
    );
    if (label) body.querySelector("[aria-pressed=true]").focus();
  };
  const query = select("Query", QUERIES, (value) => choose({ ...choice, query: value ? +value : null }));
  Object.assign(query, { value: choice.query ?? "", disabled: decision.on_prompt[0][0].length < 2 });
  choose(choice);
  return { beside: html("div", { class: "row" }, query, html("span", { class: "hint" }, "Orange bars are the prompt's tokens, and blue ones the scene's and the history's.")), body };
}
