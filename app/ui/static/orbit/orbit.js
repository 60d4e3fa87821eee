// The layer over the rollout's screen that moves its camera, and draws what a free camera sees and the overlay.

import { store, useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect } from "../view/hooks.js";
import { Button } from "../widgets/button.js";
import { isFree } from "./camera.js";
import { listen } from "./gestures.js";
import { Overlay } from "./overlay.js";
import { Stage } from "./stage.js";

/** @import { Run } from "../player/run.js" */

/** @param {(camera: string) => string} change */
function moveCamera(change) {
  const { playback } = store.get();
  store.set({ playback: { ...playback, camera: change(playback.camera) } });
}

/** What the screen's element needs, to be moved by keys. */
export const ORBITED = {
  tabindex: 0,
  role: "group",
  "aria-label": "The view. Arrows orbit, Shift and arrows pan, plus and minus zoom, and Home resets it",
};

/**
 * `run` is the one on the screen, if any. A recording from another world has no other view.
 * @param {{screen: {current: HTMLElement | null}, run: Run | null}} props
 */
export function Orbit({ screen, run }) {
  const { draft, playback, liveFrame, overlay } = useStore("draft", "playback", "liveFrame", "overlay");
  const { camera, frame } = playback;
  const isFlat = Boolean(run?.record?.footage);
  useLayoutEffect(() => (screen.current && !isFlat ? listen(screen.current, moveCamera) : undefined), [isFlat]);
  if (isFlat) return null;
  return [
    isFree(camera) && h(Stage, { prompt: run?.prompt ?? draft, run, frame, live: liveFrame?.pose, camera }),
    overlay && run && h(Overlay, { run, frame, camera }),
    h(
      "div",
      { class: "lens" },
      isFree(camera)
        ? h(Button, { look: "pill", text: "Reset the view", onClick: () => moveCamera(() => "front") })
        : h("span", { class: "tip" }, "Drag to look around"),
      h(Button, {
        look: "pill",
        icon: "eye",
        text: "Overlay",
        title: "Show what the policy attends to in a run, and where it will pick and place",
        "aria-pressed": overlay,
        onClick: () => store.set({ overlay: !overlay }),
      }),
    ),
  ];
}
