// Looks inside the decision that the timeline is at, in one of four views.

import { attentionView } from "./attention.js";
import { detectionsView } from "./detections.js";
import { button, fill, html } from "./dom.js";
import { snapshotButton } from "./downloads.js";
import { evidenceView } from "./evidence.js";
import { figure } from "./overlays.js";
import { overview } from "./overview.js";
import { withChips } from "./pictures.js";
import { inspect, run, step } from "./run.js";
import { complain, signal } from "./state.js";

const VIEWS = { Overview: overview, Detections: detectionsView, Attention: attentionView, Evidence: evidenceView };

function placeholder(current) {
  const text =
    current?.policy === "expert"
      ? "The scripted expert uses no cameras and no attention. Choose a learned policy to look inside."
      : "Run the prompt to see, step by step, what the policy detects, attends to and chooses.";
  const blank = (caption) => figure(html("div", { class: "camera blank" }), caption, "");
  const hint = html("span", { class: "hint" }, current?.record?.footage ? "See what the chosen policy and masks make of these recorded frames." : text);
  return { beside: hint, body: html("div", { class: "figures" }, ["Top view", "Front view", "Attention", "Pick", "Place"].map(blank)) };
}

function onRecording({ record, draft }, decision) {
  const onclick = () => ((control.disabled = true), inspect().catch(complain).finally(() => (control.disabled = false)));
  const control = button({ text: decision ? "Inspect again" : "Inspect these frames", plain: true, primary: !decision, onclick });
  return html("p", { class: "row wrap instead" }, control, decision && html("span", {}, html("b", {}, ` ${record.inspected_by} would decide: `), withChips(decision.intent, draft)));
}

export function mount(element) {
  const view = signal("Overview");
  const [title, beside, recording, body] = [html("h2"), html("div", { class: "beside" }), html("div", { class: "stack" }), html("div")];
  const tabs = Object.keys(VIEWS).map((name) => html("button", { class: "pill", onclick: () => view.set(name) }, name));
  let shown = null;
  const render = () => {
    const current = run.get();
    const decision = current?.reading && current.decisions[step.get()];
    const key = decision ? `${current.id} ${step.get()} ${view.get()} ${(view.get() !== "Overview" || current.record?.footage) && current.ref}` : `${current?.policy}`;
    if (shown === (shown = key)) return;
    const parts = decision ? VIEWS[view.get()](current, step.get()) : placeholder(current);
    fill(title, decision ? (decision.stops ? "Stopping" : `Step ${step.get() + 1}`) : "Inside the policy");
    fill(beside, parts.beside);
    fill(recording, current?.record?.footage && onRecording(current, decision));
    fill(body, parts.body);
    tabs.forEach((tab) => Object.assign(tab, { disabled: !decision, ariaPressed: tab.textContent === view.get() }));
  };
  [run, step, view].forEach((each) => each.follow(render));
  view.follow((_, previous) => previous && element.scrollIntoView({ block: "nearest", behavior: "smooth" }));
  const heading = html("div", { class: "heading" }, title, beside, html("div", { class: "row" }, tabs, snapshotButton()));
  fill(element, html("section", { class: "card inspector", "aria-label": "Inspector" }, heading, recording, body));
}
