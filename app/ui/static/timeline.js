// The slider that scrubs a run, with its marks, and the choices of speed and camera.

import { catalogue } from "./catalogue.js";
import { fill, html, icon, percent, select } from "./dom.js";
import { FRAME_RATE } from "./run.js";

const SPEEDS = Object.fromEntries([0.25, 0.5, 1, 2, 4].map((speed) => [speed.toFixed(2), `${speed}×`]));

export const videoOf = ({ ref, video }, camera) => (camera === "front" && video ? video : `/api/runs/${ref}/video.mp4?camera=${camera}&caption=false`);

export const speedChoice = (choose) => Object.assign(select("Speed", SPEEDS, (value) => choose(+value)), { value: "1.00" });

export const cameraChoice = (choose) => select("Camera", Object.fromEntries(catalogue.cameras.map((name) => [name, name[0].toUpperCase() + name.slice(1)])), choose);

export function touchMarks({ steps, record }, frames) {
  const words = record.document.tool === "spatula" ? ["Start of the stroke", "End of the stroke"] : ["Pick", "Place"];
  const mark = (at, which, index) => html("i", { class: which ? "place" : "pick", title: `${words[which]}, step ${index + 1}`, style: `left: ${(100 * at) / (frames - 1)}%` });
  return steps.flatMap(({ touches }, index) => touches.map((at, which) => mark(at, which, index)));
}

/** Returns the element and its parts. `show` takes the frame, the number of frames, and whether it plays. */
export function timeline(onToggle, onSeek, ...more) {
  const play = html("button", { class: "button round", onclick: onToggle });
  const slider = html("input", { type: "range", min: 0, value: 0, "aria-label": "Timeline", oninput: () => onSeek(slider.valueAsNumber) });
  const [marks, clock] = [html("div", { class: "marks" }), html("span", { class: "clock" })];
  const show = (frame, frames, playing) => {
    Object.assign(slider, { max: Math.max(frames - 1, 1), value: frame });
    slider.style.setProperty("--played", percent(frame / slider.max));
    clock.textContent = `${(frame / FRAME_RATE).toFixed(1)} s`;
    if (play.ariaLabel !== (play.ariaLabel = playing ? "Pause" : "Play")) fill(play, icon(playing ? "pause" : "play"));
  };
  const element = html("div", { class: "timeline" }, play, html("div", { class: "track" }, slider, marks), clock, more);
  return { element, play, slider, marks, show };
}
