// A sentence for each step, and how the run ended.

import { sourceOf } from "./document.js";
import { button, fill, html, icon, percent, verdictBadge } from "./dom.js";
import { draft, revise } from "./draft.js";
import { insertChip } from "./editor.js";
import { withChips } from "./pictures.js";
import { frame, isDone, run, step } from "./run.js";
import { showStep } from "./screen.js";
import { complain } from "./state.js";

export const CAUSES = {
  detection: "with the simulator's masks it succeeds",
  reading: "the goal never asks for what it chose",
  choice: "the order, the count or the spot was wrong",
  execution: "it chose well, and the world did not follow",
};

async function takeFrame(steps) {
  if (await revise("/api/take-frame", { run: run.get().ref, steps })) insertChip(draft.get().frames.findLast(({ objects }) => objects).name);
}

function stepRow(index, sentence) {
  const { steps, decisions, status } = run.get();
  const recorded = run.get().record?.footage;
  const sure = decisions[index] && !recorded && html("span", { class: "hint" }, `${percent(decisions[index].confidence)} sure`);
  const number = html("span", { class: "number" }, index === steps.length && (recorded || decisions[index]?.stops) ? icon("stop") : `${index + 1}`);
  const control = { class: "step", "data-step": index, disabled: status === "live", onclick: () => showStep(index) };
  const take = isDone() && index < steps.length && button({ icon: "camera", label: `Take the table after step ${index + 1} as a frame`, onclick: () => takeFrame(index + 1).catch(complain) });
  return html("li", {}, html("button", control, number, html("span", { class: "sentence" }, sentence), sure), take);
}

/** While the run is live, only what has been seen on screen is told. */
function stepRows() {
  const { steps, decisions, status, draft: ofRun } = run.get();
  const told = status === "live" ? steps.filter(({ last_frame }) => last_frame <= frame.get()) : steps;
  const rows = told.map(({ sentence }, index) => stepRow(index, withChips(sentence, ofRun)));
  if (run.get().record?.footage) return decisions.length > steps.length ? [...rows, stepRow(steps.length, "The end")] : rows;
  if (isDone() && decisions.at(-1)?.stops) rows.push(stepRow(steps.length, steps.length ? "Chose to stop" : "Chose to do nothing"));
  if (status === "stopped" && decisions.length > steps.length) rows.push(stepRow(steps.length, "Cut short"));
  if (status === "live" && step.get() === told.length && run.get().frames.length) rows.push(stepRow(told.length, "Moving…"));
  return rows;
}

const asked = (prompt) => sourceOf({ ...prompt, title: "", text: prompt.text.trim() });

function outcome() {
  const { status, error, record, frames, policy, position, draft: ofRun } = run.get();
  if (status === "live") return html("span", { class: "badge live" }, position ? (position === 1 ? "Next in the queue" : `Number ${position} in the queue`) : frames.length ? "Live" : "Starting…");
  if (status === "failed") return html("p", { class: "fault", role: "alert" }, error);
  if (status === "stopped") return html("span", { class: "badge unscored" }, icon("stop"), "Stopped by you");
  const remarks = [
    policy === "expert" && "Run by the scripted expert, which reads the goal and not the prompt.",
    record.footage && "Recorded in VIMA-Bench. Run uses a likeness of its table in our world.",
    record.ended === "goal" && "This policy cannot stop, so the run ended when the goal was met.",
    record.ended === "limit" && !record.stops && "This policy cannot stop, so the run ended at the step limit.",
    policy !== "expert" && !record.steps.length && "It does nothing when the goal already holds, the prompt forbids the move, an object is absent, or it finds no instruction.",
    record.ended === "limit" && record.verdict === "unscored" && record.stops && "It reached the step limit without stopping.",
    asked(ofRun) !== asked(draft.get()) && "The prompt has changed since this run.",
  ];
  const { blame } = record;
  const where = blame && html("button", { class: "link", onclick: () => showStep(blame.step) }, blame.step < record.steps.length ? `step ${blame.step + 1}` : "the stop");
  return [
    verdictBadge(record.verdict),
    record.faults.map((fault) => html("p", { class: "fault" }, fault)),
    blame && html("p", { class: "blame" }, html("b", {}, blame.cause), " went wrong at ", where, `: ${CAUSES[blame.cause]}.`),
    remarks.filter(Boolean).map((remark) => html("p", { class: "hint" }, remark)),
  ];
}

export function story() {
  const list = html("ol", { class: "steps" });
  const ending = html("div", { class: "outcome", role: "status" });
  const markStep = () => {
    for (const row of list.querySelectorAll(".step")) row.setAttribute("aria-current", row.dataset.step === `${step.get()}`);
  };
  const showOutcome = () => fill(ending, run.get() && outcome());
  const render = () => {
    fill(list, run.get() ? stepRows() : html("li", { class: "empty" }, "Press Run, and each step appears here as the arm makes it."));
    showOutcome();
    markStep();
  };
  let progress = null;
  run.follow(render);
  step.follow(markStep);
  draft.follow(showOutcome);
  frame.follow((index) => {
    const reached = run.get()?.status === "live" && `${index > 0} ${step.get()} ${run.get().steps.findLastIndex((each) => each.last_frame <= index)}`;
    if (reached && progress !== (progress = reached)) render();
  });
  return [list, ending];
}
