// Shows one slide at a time, and under its video what the policy saw at that moment.

import { attentionView } from "./attention.js";
import { fromDocument } from "./document.js";
import { fill, html } from "./dom.js";
import { overview } from "./overview.js";
import { ask } from "./server.js";

const FRAME_RATE = 25;
const VIEWS = { Detections: overview, Attention: attentionView };

async function inspect(section) {
  const [panel, video, rows] = [section.querySelector(".inspector"), section.querySelector("video"), [...section.querySelectorAll(".told")]];
  const { record } = await ask(section.dataset.record);
  const run = { ...record, draft: { ...fromDocument(record.document), section } };
  let [view, step] = ["Detections", 0];
  const render = () => {
    rows.forEach((row, index) => (row.ariaCurrent = index === step));
    if (!run.decisions[step]) return;
    const { beside, body } = VIEWS[view](run, step);
    const pill = (name) => html("button", { class: "pill", "aria-pressed": `${name === view}`, onclick: () => ((view = name), render()) }, name);
    const title = html("h2", {}, run.decisions[step].stops ? "Stopping" : `Step ${step + 1}`);
    fill(panel, html("div", { class: "heading" }, title, html("div", { class: "beside" }, beside), html("div", { class: "row" }, Object.keys(VIEWS).map(pill))), body).hidden = false;
  };
  const goTo = (index) => step !== (step = index) && render();
  video?.addEventListener("timeupdate", () => {
    const current = run.steps.findIndex(({ last_frame }) => video.currentTime * FRAME_RATE < last_frame + 1);
    goTo(current < 0 ? Math.max(run.steps.length - 1, 0) : current);
  });
  rows.forEach((row, index) =>
    row.addEventListener("click", () => {
      video?.pause();
      if (video) video.currentTime = (index ? run.steps[index - 1].last_frame + 1.5 : 0) / FRAME_RATE;
      goTo(index);
    }),
  );
  render();
}

const slides = [...document.querySelectorAll("main > section")];
const [back, next] = document.querySelectorAll("nav button");
const inspected = new Set();
let shown = 0;

function show(index) {
  shown = Math.min(Math.max(index || 0, 0), slides.length - 1);
  slides.forEach((slide, own) => {
    slide.hidden = own !== shown;
    const video = slide.querySelector("video");
    if (slide.hidden) return video?.pause();
    video?.play().catch(() => {});
    if (slide.dataset.record && inspected.size < inspected.add(slide).size) inspect(slide).catch(() => inspected.delete(slide));
  });
  if (!back) return;
  [back.disabled, next.disabled] = [shown <= 0, shown === slides.length - 1];
  document.querySelector("output").value = `${shown + 1} / ${slides.length}`;
  history.replaceState(null, "", shown > 0 ? `#${shown + 1}` : location.pathname + location.search);
}

back?.addEventListener("click", () => show(shown - 1));
next?.addEventListener("click", () => show(shown + 1));
document.addEventListener("keydown", ({ key, target }) => {
  const turn = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 }[key];
  if (turn && !target.matches("select, video")) show(shown + turn);
});
document.body.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
show(location.hash.slice(1) - 1);
