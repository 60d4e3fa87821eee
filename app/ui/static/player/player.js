// The rollout: the screen, its timeline, the story of the run, and its downloads.

import { withQuery } from "../api/client.js";
import { store, useDerived, useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useRef } from "../view/hooks.js";
import { Button } from "../widgets/button.js";
import { download } from "../widgets/downloads.js";
import { SnapshotButton } from "../widgets/panel.js";
import { setPlayback, stop } from "./run.js";
import { Screen, showsRun } from "./screen.js";
import { Outcome, Steps } from "./story.js";
import { Timeline } from "./timeline.js";

function Controls() {
  const { run, playback } = useStore("run", "playback");
  const isLive = run?.status === "live";
  const oneCamera = useDerived(showsRun) && run?.status !== "done"; // live frames come from the front
  return h(Timeline, {
    runs: run?.status === "done" ? [run] : [],
    playback,
    onPlayback: setPlayback,
    onStop: isLive ? stop : undefined,
    oneCamera: oneCamera || isLive,
  });
}

export function Player() {
  const ref = useDerived(({ run }) => run?.status === "done" && run.ref);
  const live = useDerived(({ run }) => run?.status === "live" && run.id);
  const view = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (live) view.current?.scrollIntoView({ block: "nearest", behavior: "smooth" }); // on a phone it is below the fold
  }, [live]);
  const downloads = ["mp4", "gif"].map((kind) =>
    h(Button, {
      text: kind.toUpperCase(),
      title: `Download as ${kind.toUpperCase()}, with the prompt as its caption`,
      disabled: !ref,
      onClick: () =>
        download(withQuery(`/api/runs/${ref}/video.${kind}`, { camera: store.get().playback.camera }), `run.${kind}`),
    }),
  );
  return h(
    "section",
    { class: "card player", "aria-label": "Rollout" },
    h("div", { ref: view, class: "view" }, h(Screen, null), h(Controls, null)),
    h(
      "div",
      { class: "story" },
      h(
        "div",
        { class: "heading" },
        h("h2", null, "Rollout"),
        h("div", { class: "row" }, downloads, h(SnapshotButton, null)),
      ),
      h(Steps, null),
      h(Outcome, null),
    ),
  );
}
