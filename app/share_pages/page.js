// Shows one slide at a time, and under its video what the policy saw at that moment.

import { ask } from "../ui/static/api/client.js";
import { Attention } from "../ui/static/inspector/attention.js";
import { Overview, titleOf } from "../ui/static/inspector/overview.js";
import { Reported } from "../ui/static/inspector/reported.js";
import { frameAt, secondsOf } from "../ui/static/player/steps.js";
import { decisionAt, decisionFrame, turnAt, turnOf } from "../ui/static/player/turns.js";
import { fromDocument } from "../ui/static/prompt/document.js";
import { h } from "../ui/static/view/element.js";
import { render } from "../ui/static/view/render.js";

const VIEWS = { Detections: Overview, Attention };
/** @type {Record<string, number>} */
const TURNS = { ArrowLeft: -1, PageUp: -1, ArrowRight: 1, PageDown: 1 };

/** @param {HTMLElement} slide */
async function inspect(slide) {
  const [panel, video] = [/** @type {HTMLElement} */ (slide.querySelector(".inspector")), slide.querySelector("video")];
  const rows = [...slide.querySelectorAll(".told")];
  const { record } = await ask(slide.dataset.record ?? "");
  const whole = { ...record, record, prompt: fromDocument(record.document) };
  /** The page brings its chips with it. */
  const chips = new Map([...slide.querySelectorAll("img")].map(({ alt, src }) => [alt, src]));
  /** @param {string} name */
  const chip = (name) => h("img", { class: "chip picture", alt: name, src: chips.get(name) });
  let [View, run, index] = [Overview, turnOf(whole, 0), 0];

  const draw = () => {
    for (const [own, row] of rows.entries())
      row.setAttribute("aria-current", `${own === run.first + index && index < run.steps.length}`);
    const [decision, report] = [run.decisions[index], run.record?.reports[index]];
    panel.hidden = !decision && !report;
    if (panel.hidden) return;
    const pills = Object.entries(VIEWS).map(([name, each]) => {
      const onClick = () => {
        View = each;
        draw();
      };
      return h("button", { class: "pill", "aria-pressed": each === View, onClick }, name);
    });
    render(
      [
        h("h2", null, titleOf(decision ?? { stops: index === run.steps.length }, run.first + index)),
        h("div", { class: "row views" }, pills),
        report
          ? h(Reported, { report, view: View === Overview ? "overview" : "attention" })
          : h(View, { run, index, chip }),
      ],
      panel,
    );
  };
  /** @param {number} frame */
  const goTo = (frame) => {
    const [turn, step] = [turnAt(whole, frame), decisionAt(whole, frame)];
    if (turn === run.turn && step === index) return;
    [run, index] = [turnOf(whole, turn), step];
    draw();
  };
  video?.addEventListener("timeupdate", () => goTo(Math.min(frameAt(video.currentTime), record.frames - 1)));
  for (const [step, row] of rows.entries()) {
    row.addEventListener("click", () => {
      video?.pause();
      const own = turnOf(whole, whole.steps[step].prompt ?? 0);
      const frame = decisionFrame(own, step - own.first);
      if (video) video.currentTime = secondsOf(frame);
      goTo(frame);
    });
  }
  draw();
}

const slides = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("main > section"))];
const [back, next] = /** @type {NodeListOf<HTMLButtonElement>} */ (document.querySelectorAll("nav button"));
const inspected = new Set();
let shown = 0;

/** @param {number} index */
function show(index) {
  shown = Math.min(Math.max(index || 0, 0), slides.length - 1);
  for (const [own, slide] of slides.entries()) {
    slide.hidden = own !== shown;
    if (slide.hidden) slide.querySelector("video")?.pause();
  }
  const slide = slides[shown];
  slide
    ?.querySelector("video")
    ?.play()
    .catch(() => {});
  if (slide?.dataset.record && !inspected.has(slide)) {
    inspected.add(slide);
    inspect(slide).catch(() => inspected.delete(slide));
  }
  if (!back) return;
  [back.disabled, next.disabled] = [shown <= 0, shown === slides.length - 1];
  document.querySelector("output")?.replaceChildren(`${shown + 1} / ${slides.length}`);
  history.replaceState(null, "", shown > 0 ? `#${shown + 1}` : location.pathname + location.search);
}

/**
 * The arrows turn the slides even when a video has the focus, where they would seek.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  if (!back || !TURNS[event.key] || event.altKey || event.metaKey || event.target instanceof HTMLSelectElement) return;
  event.preventDefault();
  show(shown + TURNS[event.key]);
}

back?.addEventListener("click", () => show(shown - 1));
next?.addEventListener("click", () => show(shown + 1));
addEventListener("keydown", onKey, true);
// A video's own controls would keep the keys to themselves, so a click leaves no focus there.
addEventListener(
  "focusin",
  ({ target }) => back && target instanceof HTMLVideoElement && target.matches(":hover") && target.blur(),
);
addEventListener("hashchange", () => show(+location.hash.slice(1) - 1));
document.body.classList.toggle("dark", matchMedia("(prefers-color-scheme: dark)").matches);
show(+location.hash.slice(1) - 1);
