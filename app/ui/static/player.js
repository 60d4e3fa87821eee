// The rollout: the screen, its timeline, a sentence for each step, and the verdict.

import { fill, html, icon, percent, verdictBadge } from "./dom.js";
import { draft, outgoing } from "./draft.js";
import { withChips } from "./pictures.js";
import { FRAME_RATE, firstFrameOf, frame, receive, run, step } from "./run.js";
import { screen, seek, togglePlay, video } from "./screen.js";

const isDone = () => run.get()?.status === "done";

function timeline() {
  const play = html("button", { class: "button round", onclick: togglePlay });
  const slider = html("input", { type: "range", min: 0, value: 0, "aria-label": "Timeline", oninput: () => seek(slider.valueAsNumber) });
  const marks = html("div", { class: "marks" });
  const clock = html("span", { class: "clock" });
  const download = html("a", { class: "button round", download: "run.mp4", title: "Download the video" }, icon("download"));
  const showPlaying = () => {
    play.setAttribute("aria-label", video.paused ? "Play" : "Pause");
    fill(play, icon(video.paused ? "play" : "pause"));
  };
  const showFrame = () => {
    slider.max = (run.get()?.record?.frames ?? Math.max(run.get()?.frames.length ?? 0, frame.get() + 1, 100)) - 1;
    slider.value = frame.get();
    slider.style.setProperty("--played", percent(frame.get() / slider.max));
    clock.textContent = `${(frame.get() / FRAME_RATE).toFixed(1)} s`;
  };
  ["play", "pause", "emptied"].forEach((type) => video.addEventListener(type, showPlaying));
  showPlaying();
  frame.follow(showFrame);
  run.follow((current) => {
    const url = isDone() && current.video;
    play.disabled = !url;
    slider.disabled = !isDone();
    url ? (download.href = url) : download.removeAttribute("href");
    const mark = (_, index) => html("i", { style: `left: ${(100 * firstFrameOf(index)) / current.record.frames}%` });
    fill(marks, isDone() && current.steps.map(mark).slice(1));
    showFrame();
  });
  return html("div", { class: "timeline" }, play, html("div", { class: "track" }, slider, marks), clock, download);
}

function stepRow(index, sentence) {
  const { steps, decisions, record, status } = run.get();
  const onclick = () => {
    if (isDone()) seek(index < steps.length ? firstFrameOf(index) : record.frames - 1);
    step.set(index);
  };
  const sure = decisions[index] && html("span", { class: "hint" }, `${percent(decisions[index].confidence)} sure`);
  const number = html("span", { class: "number" }, decisions[index]?.stops ? icon("stop") : `${index + 1}`);
  const button = { class: "step", "data-step": index, disabled: status === "live", onclick };
  return html("li", {}, html("button", button, number, html("span", { class: "sentence" }, sentence), sure));
}

/** While the run is live, only what has been seen on screen is told. */
function stepRows() {
  const { steps, decisions, status, draft: ofRun } = run.get();
  const told = status === "live" ? steps.filter(({ last_frame }) => last_frame <= frame.get()) : steps;
  const rows = told.map(({ sentence }, index) => stepRow(index, withChips(sentence, ofRun.view)));
  if (isDone() && decisions.at(-1)?.stops) rows.push(stepRow(steps.length, steps.length ? "Chose to stop" : "Chose to do nothing"));
  if (status === "stopped" && decisions.length > steps.length) rows.push(stepRow(steps.length, "Cut short"));
  if (status === "live" && step.get() === told.length && run.get().frames.length) rows.push(stepRow(told.length, "Moving…"));
  return rows;
}

function outcome() {
  const { status, error, record, frames, policy, draft: ofRun } = run.get();
  if (status === "live") return html("span", { class: "badge live" }, frames.length ? "Live" : "Starting…");
  if (status === "failed") return html("p", { class: "fault", role: "alert" }, error);
  if (status === "stopped") return html("span", { class: "badge unscored" }, icon("stop"), "Stopped by you");
  const remarks = [
    policy === "expert" && "Run by the scripted expert, which reads the goal and not the prompt.",
    policy !== "expert" && !record.steps.length && "It does nothing when the goal already holds, the prompt forbids the move, an object is absent, or it finds no instruction.",
    record.ended === "limit" && record.verdict === "unscored" && "It reached the step limit without stopping.",
    !run.get().video && "This run was saved without a video.",
    outgoing(ofRun).text !== outgoing().text && "The prompt has changed since this run.",
  ];
  return [
    verdictBadge(record.verdict),
    record.faults.map((fault) => html("p", { class: "fault" }, fault)),
    remarks.filter(Boolean).map((remark) => html("p", { class: "hint" }, remark)),
  ];
}

function story() {
  const list = html("ol", { class: "steps" });
  const ending = html("div", { class: "outcome", role: "status" });
  const showStep = () => {
    for (const row of list.querySelectorAll(".step")) row.setAttribute("aria-current", row.dataset.step === `${step.get()}`);
  };
  const showOutcome = () => fill(ending, run.get() && outcome());
  const render = () => {
    fill(list, run.get() ? stepRows() : html("li", { class: "empty" }, "Press Run, and each step appears here as the arm makes it."));
    showOutcome();
    showStep();
  };
  let progress = null;
  run.follow(render);
  step.follow(showStep);
  draft.follow(showOutcome);
  frame.follow((index) => {
    const reached = run.get()?.status === "live" && `${index > 0} ${step.get()} ${run.get().steps.findLastIndex((each) => each.last_frame <= index)}`;
    if (reached && progress !== (progress = reached)) render();
  });
  return html("div", { class: "story" }, html("div", { class: "heading" }, html("h2", {}, "Rollout")), list, ending);
}

export function mount({ element, props, watch }) {
  watch("value", () => receive(JSON.parse(JSON.stringify(props.value ?? null))));
  const view = html("div", { class: "view" }, screen, timeline());
  fill(element, html("section", { class: "card player", "aria-label": "Rollout" }, view, story()));
}
