// The rollout: the screen, its timeline, the story of the run, and its downloads.

import { Conversation } from "../conversation/conversation.js";
import { useDerived, useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useRef } from "../view/hooks.js";
import { SnapshotButton } from "../widgets/panel.js";
import { Downloads } from "./downloads.js";
import { Outcome } from "./outcome.js";
import { setPlayback, stop } from "./run.js";
import { Screen, showsRun } from "./screen.js";
import { Steps } from "./story.js";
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
  const live = useDerived(({ run }) => run?.status === "live" && run.id);
  const view = useRef(/** @type {HTMLDivElement | null} */ (null));
  useLayoutEffect(() => {
    if (live) view.current?.scrollIntoView({ block: "nearest", behavior: "smooth" }); // on a phone it is below the fold
  }, [live]);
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
        h("div", { class: "row" }, h(Downloads, null), h(SnapshotButton, null)),
      ),
      h(Steps, null),
      h(Outcome, null),
    ),
    h(Conversation, null),
  );
}
