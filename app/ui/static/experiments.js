// Runs prompts on many layouts, with several policies. Any cell opens in the studio.

import { models, most } from "./catalogue.js";
import { exampleOf, fromDocument, goalOf, sourceOf, toDocument } from "./document.js";
import { button, fill, html, icon, percent, showTab } from "./dom.js";
import { card, saveFile } from "./downloads.js";
import { draft, load } from "./draft.js";
import { asRunLeft, planImage, withChips } from "./pictures.js";
import { start } from "./run.js";
import { lines } from "./server.js";
import { complain, policyName, settings, storedSignal } from "./state.js";

const MARKS = { success: "check", failure: "cross", unscored: "dash" };

/** Prompts that stay in the experiment while the studio's draft changes. */
const kept = storedSignal("kept", [], { ownToTab: true });

const isKept = (prompt) => kept.get().some((each) => sourceOf(each) === sourceOf(prompt));
const chosenPrompts = () => [...kept.get(), ...(draft.get()?.text.trim() && !isKept(draft.get()) ? [draft.get()] : [])];

function promptList() {
  const list = html("ul", { class: "subjects" });
  const row = (prompt) => {
    const note = exampleOf(prompt) ? "Each layout is a new episode of its task." : !goalOf(prompt).length && "It has no goal, so it gets no success rate.";
    const action = kept.get().includes(prompt)
      ? button({ icon: "trash", label: "Remove from the experiment", onclick: () => kept.set(kept.get().filter((each) => each !== prompt)) })
      : button({ icon: "plus", text: "Keep, and write another", disabled: kept.get().length + 1 >= most.prompts, onclick: () => (kept.set([...kept.get(), prompt]), showTab("Studio")) });
    return html("li", {}, html("span", { class: "words" }, withChips(prompt.text, prompt)), html("span", { class: "hint" }, note), action);
  };
  const render = () => list.checkVisibility() && fill(list, chosenPrompts().length ? chosenPrompts().map(row) : html("li", { class: "hint" }, "Write a prompt in the Studio tab first."));
  new IntersectionObserver(render).observe(list);
  [kept, draft].forEach((each) => each.follow(render));
  return list;
}

function thumbnail(cell, masks, prompt) {
  const onclick = async () => {
    if (!isKept(prompt) && kept.get().length + 1 < most.prompts) kept.set([...kept.get(), prompt]); // the cell takes its place
    showTab("Studio");
    await load(cell.document).catch(complain);
    settings.set({ policy: cell.policy, masks });
    start({ hasty: true });
  };
  const label = `Layout ${cell.layout + 1}: ${cell.verdict}${cell.blame ? `, ${cell.blame.cause}` : ""}`;
  const picture = planImage(asRunLeft(fromDocument(cell.document), cell.objects), { alt: "" }, 240);
  return html("button", { class: `cell ${cell.verdict}`, "aria-label": label, title: [label, ...cell.faults].join("\n"), onclick }, picture, html("span", {}, icon(MARKS[cell.verdict]), cell.blame?.cause));
}

function series(prompt, policy, masks) {
  const [cells, score, causes] = [html("div", { class: "cells" }), html("div", { class: "score" }), new Map()];
  const add = (cell) => {
    const { successes, judged, interval } = cell.tally;
    if (cell.blame) causes.set(cell.blame.cause, (causes.get(cell.blame.cause) ?? 0) + 1);
    cells.append(thumbnail(cell, masks, prompt));
    if (!judged) return fill(score, html("span", { class: cell.faults.length ? "fault" : "hint" }, cell.faults[0] ?? "Unscored"));
    const range = html("span", { class: "range", style: `--low: ${100 * interval[0]}%; --high: ${100 * interval[1]}%; --rate: ${(100 * successes) / judged}%` });
    const blamed = [...causes].map(([cause, count]) => ` · ${cause} ${count}`);
    fill(score, html("b", {}, percent(successes / judged)), range, html("span", { class: "hint" }, `${successes} of ${judged} · 95% interval ${interval.map(percent).join(" to ")}`, blamed));
  };
  const heading = html("div", { class: "about" }, html("span", { class: "words" }, withChips(prompt.text, prompt)), html("span", { class: "pill" }, policyName(policy)), score);
  return { add, element: html("div", { class: "series" }, heading, cells) };
}

export function mount(element) {
  const layouts = html("input", { class: "field", type: "number", min: 1, max: most.layouts, value: 20 });
  const boxes = models.policies.map((name) => html("input", { type: "checkbox", value: name, checked: name === settings.get().policy }));
  const [progress, status] = [html("progress", { hidden: true, "aria-label": "Progress" }), html("span", { role: "status", class: "hint" })];
  const results = html("div", {}, html("p", { class: "empty" }, "Press Start. Each run appears here as a picture of how it left the table; click one to look inside it."));
  let [going, csv] = [null, []];

  const tell = (text, kind = "hint") => Object.assign(fill(status, text), { className: kind });
  const conduct = async () => {
    const [prompts, policies, { masks }] = [chosenPrompts(), boxes.filter(({ checked }) => checked).map(({ value }) => value), settings.get()];
    if (!policies.length) return tell("Choose at least one policy.", "fault");
    const rows = prompts.map((prompt) => policies.map((policy) => series(prompt, policy, masks)));
    const asked = { prompts: prompts.map((each) => exampleOf(each) ?? toDocument(each)), layouts: layouts.valueAsNumber || 0, policies, masks };
    const total = asked.layouts * rows.flat().length;
    let done = 0;
    going = new AbortController();
    Object.assign(progress, { max: total || 1, value: 0 });
    refresh();
    tell("Starting…");
    try {
      for await (const cell of lines("/api/experiment", asked, going.signal)) {
        if (cell.error) throw new Error(cell.error);
        if (!done++) [csv] = [[], fill(results, rows.flat().map((row) => row.element))];
        rows[cell.prompt][policies.indexOf(cell.policy)].add(cell);
        csv.push(cell.csv);
        progress.value = done;
        tell(`${done} of ${total} runs`);
      }
      tell(`Finished ${done} runs.`);
    } catch (error) {
      error.name === "AbortError" ? tell(`Cancelled after ${done} of ${total} runs.`) : tell(error.message, "fault");
    }
    going = null;
    refresh();
  };
  const begin = button({ icon: "play", text: "Start", primary: true, onclick: conduct });
  const cancel = button({ icon: "stop", text: "Cancel", plain: true, onclick: () => going.abort() });
  const download = button({ icon: "download", text: "CSV", onclick: () => saveFile(new Blob(csv, { type: "text/csv" }), "experiment.csv") });
  const refresh = () => {
    [begin.hidden, cancel.hidden, progress.hidden, download.disabled] = [Boolean(going), !going, !going, Boolean(going) || !csv.length];
  };
  refresh();
  const policies = html("div", { class: "row", role: "group", "aria-label": "Policies" }, boxes.map((box) => html("label", { class: "row" }, box, policyName(box.value))));
  const controls = html("div", { class: "row setup" }, html("label", { class: "row" }, "Layouts", layouts), policies, begin, cancel, progress, status);
  const setup = html("section", { class: "card", "aria-label": "Experiment" }, html("div", { class: "heading" }, html("h2", {}, "Prompts")), promptList(), controls);
  fill(element, html("div", { class: "stack" }, setup, card("Results", download, results)));
}
