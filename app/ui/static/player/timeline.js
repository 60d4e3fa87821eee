// The slider that scrubs one run or two, with their marks, and the choices of speed and camera.

import { catalogue } from "../api/catalogue.js";
import { isFree } from "../orbit/camera.js";
import { h } from "../view/element.js";
import { Button } from "../widgets/button.js";
import { capitalised } from "../widgets/format.js";
import { Select } from "../widgets/select.js";
import { lastPlaceOf } from "./steps.js";

/** @typedef {{frame: number, playing: boolean, speed: number, camera: string}} Playback */
/** @typedef {import("./steps.js").Timed & {prompt: {tool: string}}} Marked */

const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** The length of the slider while that of the run is not known. */
const MIN_FRAMES = 100;

/** @type {(run: Marked, last: number) => import("../view/element.js").VNode} */
function marks({ steps, prompt }, last) {
  const words = prompt.tool === "spatula" ? ["Start of the stroke", "End of the stroke"] : ["Pick", "Place"];
  const all = steps.map(({ touches }, index) =>
    touches.map((at, which) =>
      h("i", {
        class: which ? "place" : "pick",
        title: `${words[which]}, step ${index + 1}`,
        style: `left: ${(100 * at) / last}%`,
      }),
    ),
  );
  return h("div", null, all);
}

/**
 * Play begins again when the end has been reached.
 * @type {(runs: Marked[], playback: Playback) => Partial<Playback>}
 */
export function toggled(runs, { playing, frame }) {
  const isOver = runs.every(({ record }) => frame >= (record?.frames ?? 0) - 1);
  return { playing: !playing, frame: isOver && !playing ? 0 : frame };
}

/**
 * `runs` are the finished ones. With `onStop`, a run is live.
 * @param {{runs: Marked[], playback: Playback, onPlayback: (changes: Partial<Playback>) => void, onStop?: () => void,
 *   oneCamera?: boolean}} props
 */
export function Timeline({ runs, playback, onPlayback, onStop, oneCamera }) {
  const { frame, playing, speed, camera } = playback;
  const last = Math.max(...(runs.length ? runs.map(lastPlaceOf) : [frame, MIN_FRAMES]), 1);
  const disabled = !runs.length;
  return h(
    "div",
    { class: "timeline" },
    onStop
      ? h(Button, { look: "plain", class: "round", icon: "stop", label: "Stop the arm", onClick: onStop })
      : h(Button, {
          look: "plain",
          class: "round",
          icon: playing ? "pause" : "play",
          label: playing ? "Pause" : "Play",
          disabled,
          onClick: () => onPlayback(toggled(runs, playback)),
        }),
    h(
      "div",
      { class: "track" },
      h("input", {
        type: "range",
        min: 0,
        max: last,
        value: frame,
        disabled,
        "aria-label": "Timeline",
        style: `--played: ${(100 * frame) / last}%`,
        onInput: ({ currentTarget }) => onPlayback({ frame: currentTarget.valueAsNumber, playing: false }),
      }),
      h(
        "div",
        { class: "marks" },
        runs.map((run) => marks(run, last)),
      ),
    ),
    h("span", { class: "clock" }, `${(frame / catalogue.frame_rate).toFixed(1)} s`),
    h(Select, {
      label: "Speed",
      value: `${speed}`,
      options: SPEEDS.map((each) => [`${each}`, `${each}×`]),
      onChange: (value) => onPlayback({ speed: +value }),
    }),
    h(Select, {
      label: "Camera",
      value: isFree(camera) ? "" : camera,
      placeholder: isFree(camera) ? "Free" : undefined,
      options: catalogue.cameras.map((name) => [name, capitalised(name)]),
      disabled: oneCamera,
      onChange: (value) => onPlayback({ camera: value }),
    }),
  );
}
