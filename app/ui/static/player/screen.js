// The picture of the robot: a still of the table as it now is, a live run's frames, or a finished run's video.

import { HEIGHT, isFree, namedOr, WIDTH } from "../orbit/camera.js";
import { ORBITED, Orbit } from "../orbit/orbit.js";
import { onlyObjects, onTable } from "../prompt/document.js";
import { tableOf } from "../prompt/draft.js";
import { useQuery } from "../state/query.js";
import { store, useDerived, useStore } from "../state/store.js";
import { eventsOf } from "../table/hand.js";
import { thingsOnShow } from "../table/scene.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useRef } from "../view/hooks.js";
import { Button, Failure } from "../widgets/button.js";
import { penOf } from "../widgets/images.js";
import { Film } from "./film.js";
import { isRunOf, setPlayback } from "./run.js";
import { toggled } from "./timeline.js";

/** @import { State } from "../state/store.js" */

/**
 * Whether the table has been edited since the run.
 * @param {Pick<State, "run" | "draft">} state
 */
const isOutdated = ({ run, draft }) =>
  Boolean(run && run.status !== "live" && !isRunOf(run, draft) && tableOf(run.prompt) !== tableOf(draft));

/**
 * An edit of the table brings the still, until the run is watched again.
 * @param {Pick<State, "run" | "draft" | "liveFrame" | "watchedAt">} state
 */
export function showsRun(state) {
  const { run, draft, liveFrame, watchedAt } = state;
  const hasPicture =
    run?.status === "done" || Boolean(liveFrame && (run?.status === "live" || run?.status === "stopped"));
  return hasPicture && (!isOutdated(state) || watchedAt === tableOf(draft));
}

/**
 * Whether a person has changed the table in mid-run, which no frame shows yet.
 * @param {Pick<State, "scene">} state
 */
const isMeddled = ({ scene }) => scene?.hand?.mode !== "arm" && !scene?.hand?.busy && eventsOf(scene).length > 0;

function Still() {
  const state = useStore("draft", "scene");
  const { draft } = state;
  const camera = useDerived(({ playback }) => namedOr(playback.camera));
  const prompt = onlyObjects(draft, isMeddled(state) ? thingsOnShow(state) : onTable(draft));
  const still = useQuery("/page/still", { body: { prompt, camera } });
  if (still.error) return h("div", { class: "veil" }, h(Failure, still));
  return (
    still.last &&
    h("img", { class: still.data ? "still" : "still outdated", src: still.last, alt: "The robot at the table" })
  );
}

export function Screen() {
  const state = useStore("run", "draft", "liveFrame", "watchedAt", "playback");
  const { run, liveFrame, playback } = state;
  const meddled = useDerived(isMeddled);
  const canvas = useRef(/** @type {HTMLCanvasElement | null} */ (null));
  const screen = useRef(/** @type {HTMLDivElement | null} */ (null));
  const shown = showsRun(state) ? run : null;
  const isCovered = isFree(playback.camera);
  useLayoutEffect(() => {
    if (isCovered) return;
    liveFrame?.painted().then((picture) => canvas.current && penOf(canvas.current).drawImage(picture, 0, 0));
  }, [liveFrame, isCovered]);
  useLayoutEffect(() => {
    if (!shown && playback.playing) store.set({ playback: { ...playback, playing: false } });
  }, [!shown]);

  const isDone = shown?.status === "done";
  const [words, other, watchedAt] = shown
    ? ["A run on an earlier table", "Show the table", null]
    : ["The table that Run would begin on", "Show the run", tableOf(state.draft)];
  return h(
    "div",
    {
      ...ORBITED,
      ref: screen,
      class: "screen",
      onClick: ({ target }) => isDone && target instanceof HTMLVideoElement && setPlayback(toggled([shown], playback)),
    },
    h("canvas", {
      ref: canvas,
      width: WIDTH,
      height: HEIGHT,
      hidden: !(shown && liveFrame),
      role: "img",
      "aria-label": "The robot at work",
    }),
    !shown && h(Still, null),
    isDone &&
      h(Film, {
        run: shown,
        playback: { ...playback, camera: namedOr(playback.camera) },
        onPlayback: setPlayback,
        clear: Boolean(liveFrame) && namedOr(playback.camera) === "front" && !state.watchedAt,
      }),
    shown && meddled && h(Still, null),
    h(Orbit, { screen, run: shown }),
    isOutdated(state) &&
      showsRun({ ...state, watchedAt: tableOf(state.draft) }) &&
      h(
        "p",
        { class: "caption" },
        words,
        " · ",
        h(Button, { look: "link", text: other, onClick: () => store.set({ watchedAt }) }),
      ),
  );
}
