// How far the decision moves without each word or chip, and the choices that came next.

import { fill, html, percent } from "./dom.js";
import { chip, withChips } from "./pictures.js";
import { ask } from "./server.js";

const HEADS = { go: "Go on or stop", pick: "Which object", place: "Where to", turn: "Turn" };
const SETTLE_MS = 250;

const chance = (share) => (share < 0.001 ? "under 0.1%" : `${(100 * share).toFixed(1)}%`);

function runnersUp({ options }, prompt) {
  const row = ({ text, probability }) =>
    html("li", { style: `--share: ${100 * probability}%` }, html("span", {}, withChips(text, prompt)), html("span", { class: "hint" }, chance(probability)));
  const head = ([name, title]) => {
    const own = options.filter((each) => each.head === name);
    return own.length > 0 && html("div", {}, html("h3", {}, title), html("ol", {}, own.map(row)));
  };
  return html("div", { class: "options", "aria-label": "Runner-up choices" }, Object.entries(HEADS).map(head));
}

function removals(found, prompt) {
  const word = (each) => (each.chip ? chip(each.text, prompt) : each.text);
  const column = (each) => html("span", { class: "removal", style: `--weight: ${each.shift}` }, html("small", {}, percent(each.shift)), html("i"), html("span", {}, word(each)));
  const change = (each) => html("li", {}, html("span", { class: "hint" }, "Without "), html("b", {}, word(each)), html("span", { class: "hint" }, ": "), withChips(each.instead, prompt));
  const telling = found.filter(({ instead }) => instead);
  return [
    html("div", { class: "removals" }, found.map(column)),
    telling.length ? html("ul", { class: "changes" }, telling.map(change)) : html("p", { class: "hint" }, "No single word or chip changes this decision."),
  ];
}

export function evidenceView(run, index) {
  const result = html("div", { class: "ablation", role: "status" }, html("p", { class: "hint" }, run.ref ? "Deciding again without each word…" : "This needs a finished run."));
  const show = async () => {
    if (!result.isConnected || !run.ref) return; // the timeline has moved on
    try {
      fill(result, removals((run.evidence[index] ??= await ask(`/api/runs/${run.ref}/evidence?step=${index}`)), run.draft));
    } catch (error) {
      fill(result, html("p", { class: "fault", role: "alert" }, error.message));
    }
  };
  setTimeout(show, run.evidence[index] ? 0 : SETTLE_MS);
  const beside = html("span", { class: "hint" }, "Each bar is the share of this decision's probability that is lost without that word or chip.");
  return { beside, body: html("div", { class: "evidence" }, result, runnersUp(run.decisions[index], run.draft)) };
}
