// The rollout: the screen, its timeline, the story of the run, and its downloads.

import { button, fill, html } from "./dom.js";
import { download, snapshotButton } from "./downloads.js";
import { frame, isDone, run } from "./run.js";
import { camera, screen, seek, togglePlay, video } from "./screen.js";
import { story } from "./story.js";
import { cameraChoice, speedChoice, timeline, touchMarks } from "./timeline.js";

function scrubber() {
  const speed = speedChoice((rate) => Object.assign(video, { playbackRate: rate, defaultPlaybackRate: rate }));
  const { element, play, slider, marks, show } = timeline(togglePlay, seek, speed, cameraChoice(camera.set));
  const refresh = () => show(frame.get(), run.get()?.record?.frames ?? Math.max(run.get()?.frames.length ?? 0, frame.get() + 1, 100), !video.paused);
  ["play", "pause", "emptied"].forEach((type) => video.addEventListener(type, refresh));
  frame.follow(refresh);
  run.follow((current) => {
    play.disabled = slider.disabled = !isDone();
    fill(marks, isDone() && touchMarks(current, current.record.frames));
    refresh();
  });
  return element;
}

function downloadButton(kind) {
  const onclick = async () => {
    control.disabled = true;
    await download(`/api/runs/${run.get().ref}/video.${kind}?camera=${camera.get()}`, `run.${kind}`);
    control.disabled = !isDone();
  };
  const control = button({ text: kind.toUpperCase(), title: `Download as ${kind.toUpperCase()}, with the prompt as its caption`, onclick });
  run.follow(() => (control.disabled = !isDone()));
  return control;
}

export function mount(element) {
  const heading = html("div", { class: "heading" }, html("h2", {}, "Rollout"), html("div", { class: "row" }, ["mp4", "gif"].map(downloadButton), snapshotButton()));
  const view = html("div", { class: "view" }, screen, scrubber());
  fill(element, html("section", { class: "card player", "aria-label": "Rollout" }, view, html("div", { class: "story" }, heading, story())));
}
