// Two runs side by side on one timeline, with the prompts' difference marked.

import { fill, html, percent, select, verdictBadge } from "./dom.js";
import { card } from "./downloads.js";
import { marked, withChips } from "./pictures.js";
import { FRAME_RATE, fetchRun, firstFrameOf, recent } from "./run.js";
import { ask } from "./server.js";
import { policyName } from "./state.js";
import { cameraChoice, speedChoice, timeline, touchMarks, videoOf } from "./timeline.js";

const LIST = new Intl.ListFormat("en");

function side(run, stretches, seek) {
  const video = Object.assign(html("video", { playsinline: true, preload: "auto", src: videoOf(run, "front") }), { muted: true });
  const words = marked(stretches, run.draft);
  const step = ({ sentence }, index) => {
    const sure = run.decisions[index] && html("span", { class: "hint" }, `${percent(run.decisions[index].confidence)} sure`);
    const content = [html("span", { class: "number" }, `${index + 1}`), html("span", {}, withChips(sentence, run.draft)), sure];
    return html("button", { class: "step", onclick: () => seek(firstFrameOf(index, run)) }, content);
  };
  const steps = run.steps.map(step);
  const facts = html("div", { class: "row" }, verdictBadge(run.record.verdict), html("span", { class: "hint" }, `${policyName(run.policy)} · ${run.masks} masks`));
  const story = html("div", { class: "outcome" }, facts, run.record.faults.map((fault) => html("p", { class: "fault" }, fault)), steps.length ? steps : html("p", { class: "hint" }, "It did nothing."));
  return { run, video, steps, story, words: html("p", { class: "words" }, words) };
}

function pairing(runs, { texts, differs_in, parting_step }) {
  const frames = Math.max(...runs.map(({ record }) => record.frames));
  let frame = 0;
  const sides = runs.map((run, index) => side(run, texts[index], (to) => seek(to)));
  const leader = sides.find(({ run }) => run.record.frames === frames).video;
  const refresh = () => {
    show(frame, frames, !leader.paused);
    for (const { run, steps } of sides) steps.forEach((row, index) => (row.ariaCurrent = firstFrameOf(index, run) <= frame && frame <= run.steps[index].last_frame));
  };
  const seek = (to) => {
    frame = to;
    for (const { run, video } of sides) {
      video.pause();
      video.currentTime = (Math.min(frame, run.record.frames - 1) + 0.5) / FRAME_RATE;
    }
    refresh();
  };
  const toggle = async () => {
    if (!leader.paused) return seek(frame);
    seek(frame < frames - 1 ? frame : 0);
    sides.forEach(({ run, video }) => frame < run.record.frames - 1 && video.play().catch(() => {}));
    do {
      await new Promise(requestAnimationFrame);
      if (!leader.paused || leader.ended) frame = Math.min(Math.floor(leader.currentTime * FRAME_RATE), frames - 1);
      refresh();
    } while (!leader.paused);
  };
  const speed = speedChoice((rate) => sides.forEach(({ video }) => Object.assign(video, { playbackRate: rate, defaultPlaybackRate: rate })));
  const camera = cameraChoice((name) => (sides.forEach(({ run, video }) => (video.src = videoOf(run, name))), seek(frame)));
  const { element, marks, show } = timeline(toggle, seek, speed, camera);
  fill(marks, runs.map((run) => html("div", {}, touchMarks(run, frames))));
  refresh();
  const summary = `${differs_in.length ? `They differ in ${LIST.format(differs_in)}` : "They had the same prompt"}, and ${parting_step === null ? "acted alike" : `part ways at step ${parting_step + 1}`}.`;
  const columns = (part) => html("div", { class: "columns" }, sides.map(part));
  return [columns(({ words }) => words), columns(({ video }) => html("div", { class: "screen" }, video)), element, html("p", { class: "summary" }, summary), columns(({ story }) => story)];
}

export function mount(element) {
  const [choices, body] = [html("div", { class: "columns" }), html("div", { class: "stack" })];
  let [asked, listed] = [0, null];
  const render = async () => {
    const [turn, refs] = [++asked, [...choices.children].map(({ value }) => value)];
    try {
      const [comparison, ...runs] = await Promise.all([ask(`/api/runs/${refs[0]}/compare/${refs[1]}`), ...refs.map(fetchRun)]);
      if (turn === asked) fill(body, pairing(runs, comparison));
    } catch (error) {
      if (turn === asked) fill(body, html("p", { class: "fault", role: "alert" }, error.message));
    }
  };
  const list = () => {
    if (!panel.checkVisibility() || listed === (listed = recent.get())) return;
    if (listed.length < 2) return fill(body, html("p", { class: "empty" }, "Run a prompt, change one thing, and run it again. The two runs then appear here, and so do runs that you open from the library."));
    const options = listed.map(({ ref, label }, index) => [ref, `${listed.length - index}. ${label}`]);
    fill(choices, ["First run", "Second run"].map((label, index) => Object.assign(select(label, new Map(options), render), { value: listed[1 - index].ref })));
    render();
  };
  const panel = card("Comparison", null, choices, body);
  new IntersectionObserver(list).observe(panel);
  recent.follow(list);
  fill(element, panel);
}
