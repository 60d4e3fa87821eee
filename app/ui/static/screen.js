// The picture of the robot: a still before a run, streamed frames during it, and then its video.

import { toDocument } from "./document.js";
import { html, loadImage } from "./dom.js";
import { draft } from "./draft.js";
import { FRAME_RATE, finish, firstFrameOf, frame, goTo, isDone, isLive, run, step } from "./run.js";
import { ask } from "./server.js";
import { signal } from "./state.js";
import { videoOf } from "./timeline.js";

export const camera = signal("front");

const canvas = html("canvas", { width: 640, height: 360, role: "img", "aria-label": "The robot at the table" });
export const video = html("video", { muted: true, playsinline: true, preload: "auto", hidden: true });
export const screen = html("div", { class: "screen" }, canvas, video);

const paint = (image) => canvas.getContext("2d").drawImage(image, 0, 0);

let stills = 0;

async function showStill() {
  const turn = ++stills;
  if (!draft.get() || run.get()) return;
  const prompt = toDocument({ ...draft.get(), text: ".", goal: [], frames: [] });
  const image = await ask("/page/still", { prompt, camera: camera.get() }).then(loadImage, () => null);
  if (image && turn === stills && !run.get()?.frames.length) paint(image);
}

/** Play the frames at their true speed, and wait whenever the next one has not come. */
async function playLive(id) {
  let [position, then] = [-1, performance.now()];
  const going = () => isLive() && run.get().id === id;
  while (going()) {
    const { frames, record } = run.get();
    const now = performance.now();
    position = Math.min(position + ((now - then) * FRAME_RATE) / 1000, frames.length - 1);
    then = now;
    const index = Math.ceil(position);
    const image = await frames[index];
    if (!going()) return;
    if (image) {
      paint(image);
      goTo(index);
    }
    if (record && index >= frames.length - 1) {
      finish();
      return run.get().hasty && showStep(record.blame?.step ?? 0);
    }
    await new Promise(requestAnimationFrame);
  }
}

export function seek(index) {
  video.pause();
  video.currentTime = (index + 0.5) / FRAME_RATE;
  goTo(index);
}

export function showStep(index) {
  const { steps, record } = run.get();
  if (isDone()) seek(index < steps.length ? firstFrameOf(index) : record.frames - 1);
  step.set(index);
}

export function togglePlay() {
  if (!video.paused) return video.pause();
  if (frame.get() >= run.get().record.frames - 1) seek(0);
  video.play().catch(() => {}); // a pause can overtake it
}

function followVideo() {
  if (run.get()?.status !== "done") return;
  goTo(Math.min(Math.floor(video.currentTime * FRAME_RATE), run.get().record.frames - 1));
}

video.addEventListener("play", async () => {
  for (; !video.paused; await new Promise(requestAnimationFrame)) followVideo();
  if (video.ended) followVideo();
});
video.addEventListener("click", togglePlay);
// The canvas stays in view until the video can take over without a flash.
video.addEventListener("seeked", () => (video.hidden = !video.hasAttribute("src")));

function showVideo() {
  const shown = step.get();
  video.src = videoOf(run.get(), camera.get());
  seek(frame.get());
  step.set(shown);
}

run.follow((current, previous) => {
  if (current?.id === previous?.id && current?.status === previous?.status) return;
  if (isDone()) return showVideo();
  video.hidden = true;
  video.removeAttribute("src");
  video.load();
  if (isLive()) playLive(current.id);
  else showStill();
});

draft.follow((current, previous) => (current?.objects !== previous?.objects || current?.tool !== previous?.tool) && showStill());
camera.follow((_, previous) => previous && (isDone() ? showVideo() : showStill()));
