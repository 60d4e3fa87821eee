// Looks inside the decision that the timeline is at, in one of four views.

import { inspect } from "../player/run.js";
import { decisionAt, turnAt, turnOf } from "../player/turns.js";
import { chip, withChips } from "../prompt/chips.js";
import { adjustView } from "../state/address.js";
import { useDerived, useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useRef } from "../view/hooks.js";
import { Button } from "../widgets/button.js";
import { capitalised } from "../widgets/format.js";
import { SnapshotButton } from "../widgets/panel.js";
import { Attention } from "./attention.js";
import { Detections } from "./detections.js";
import { Evidence } from "./evidence.js";
import { figure } from "./overlays.js";
import { Overview, titleOf } from "./overview.js";
import { Reported } from "./reported.js";

/** @import { Run } from "../player/run.js" */

/** @type {Record<string, (props: import("./overview.js").ViewProps) => any>} */
const VIEWS = { overview: Overview, detections: Detections, attention: Attention, evidence: Evidence };

/** @param {{run: Run | null}} props */
function Placeholder({ run }) {
  const hint = run?.record?.footage
    ? "See what the chosen policy and masks make of these recorded frames."
    : run?.policy === "expert"
      ? "The scripted expert uses no cameras and no attention. Choose a learned policy to look inside."
      : run?.policy === "Person"
        ? "You moved the arm, so there is no policy to look inside."
        : run?.record?.ended === "error"
          ? "The policy failed before its first decision."
          : "Run the prompt to see, step by step, what the policy detects, attends to and chooses.";
  const blanks = ["Top view", "Front view", "Attention", "Pick", "Place"].map((caption) =>
    figure(h("div", { class: "camera blank" }), caption, ""),
  );
  return [h("div", { class: "beside hint" }, hint), h("div", { class: "figures" }, blanks)];
}

export function Inspector() {
  const { run: whole } = useStore("run");
  const turn = useDerived(({ run, playback }) => (run ? turnAt(run, playback.frame) : 0));
  const index = useDerived(({ run, playback }) => (run ? decisionAt(run, playback.frame) : 0));
  const run = whole && turnOf(whole, turn);
  const view = useDerived(
    ({ views }) => Object.keys(VIEWS).find((name) => name === views.studio.inspect) ?? "overview",
  );
  const panel = useRef(/** @type {HTMLElement | null} */ (null));
  const decision = run?.reading && run.decisions[index];
  const report = run?.record?.reports[index];

  const pills = Object.keys(VIEWS).map((name) => {
    const onClick = () => {
      adjustView("studio", { inspect: name === "overview" ? null : name });
      requestAnimationFrame(() => panel.current?.scrollIntoView({ block: "nearest", behavior: "smooth" }));
    };
    return h(Button, {
      look: "pill",
      text: capitalised(name),
      "aria-pressed": name === view,
      disabled: !decision && !report,
      onClick,
    });
  });
  const recording =
    run?.record?.footage &&
    h(
      "p",
      { class: "row wrap instead" },
      h(Button, {
        text: decision ? "Inspect again" : "Inspect these frames",
        look: decision ? "plain" : "primary",
        onClick: inspect,
      }),
      decision &&
        h(
          "span",
          null,
          h("b", null, ` ${run.record.inspected_by} would decide: `),
          withChips(decision.intent, run.prompt),
        ),
    );
  return h(
    "section",
    { ref: panel, class: "card inspector", "aria-label": "Inspector" },
    h(
      "h2",
      null,
      decision
        ? titleOf(decision, run.first + index)
        : report
          ? titleOf({ stops: index === run?.steps.length }, (run?.first ?? 0) + index)
          : "Inside the policy",
    ),
    h("div", { class: "row views" }, pills, h(SnapshotButton, null)),
    recording,
    run?.reading && decision
      ? h(VIEWS[view], { run: { ...run, reading: run.reading }, index, chip })
      : report
        ? h(Reported, { report, view })
        : h(Placeholder, { run }),
    run?.traceback &&
      h(
        "figure",
        null,
        h("pre", { class: "told-by-policy traceback", tabindex: 0 }, run.traceback),
        h("figcaption", null, h("b", null, "Traceback"), " Only the owner sees it, and it is not saved."),
      ),
  );
}
