// How the run on show ended.

import { catalogue, labelOf } from "../api/catalogue.js";
import { useDerived, useStore } from "../state/store.js";
import { TeachButton } from "../teaching/teaching.js";
import { h } from "../view/element.js";
import { Button, Failure } from "../widgets/button.js";
import { percent } from "../widgets/format.js";
import { icon, verdictBadge } from "../widgets/icons.js";
import { isRunOf, reopen, setPlayback, start } from "./run.js";
import { decisionFrame, turnOf } from "./turns.js";

/** @import { Children } from "../view/element.js" */
/** @import { Run } from "./run.js" */

const LONG_RUN = 3;
const CONFIDENCE = "The policy's own estimate that the whole run is what was asked";

/** @param {import("../api/types.js").RunRecord} record */
function remarksOn({ policy, footage, ended, stops, steps, verdict, declined, turns }) {
  return [
    policy === "expert" && "Run by the scripted expert, which reads the goal and not the prompt.",
    verdict === "success" &&
      turns.some((turn) => turn.verdict === "unscored") &&
      "That is for the turns with a goal. The others were not judged.",
    policy === "Person" && "Shown by hand, and not by a policy.",
    footage && "This is an imported recording. Run uses a likeness of its table in our world.",
    ended === "goal" && "This policy cannot stop, so the run ended when the goal was met.",
    ended === "limit" && !stops && "This policy cannot stop, so the run ended at the step limit.",
    ended === "limit" && stops && verdict === "unscored" && "It reached the step limit without stopping.",
    policy !== "expert" &&
      ended !== "error" &&
      !steps.length &&
      !declined &&
      "This policy gives no reason. The inspector shows what it saw and read.",
  ];
}

/** @param {import("../api/types.js").RunRecord} record */
const isTeachable = ({ verdict, confidence, turns }) => verdict === "failure" && confidence !== null && !turns.length;

/**
 * The result of a long run is known well before the arm has been seen to the end.
 * @param {Run} run
 */
function forecast({ result, steps, turns }) {
  if (!result || steps.length < LONG_RUN || turns.length) return null;
  const verb = { success: "succeeds", failure: "fails" }[result.verdict] ?? "ends";
  return h("span", { class: "hint" }, `Left alone, it ${verb} after ${steps.length} steps.`);
}

/** @type {(run: Run, hasBegun: boolean, isCurrent: boolean, isPaused: boolean) => Children} */
function ending(run, hasBegun, isCurrent, isPaused) {
  const { status, position, error, ref, identity, record } = run;
  const queued = position === 1 ? "Next in the queue" : `Number ${position} in the queue`;
  if (status === "loading") return h("span", { class: "hint" }, "Fetching the run…");
  if (status === "live")
    return h(
      "div",
      { class: "row wrap" },
      h("span", { class: "badge live" }, position ? queued : isPaused ? "Paused" : hasBegun ? "Live" : "Starting…"),
      forecast(run),
    );
  if (status === "failed")
    return h(Failure, { error: new Error(error), retry: () => (ref ? reopen({ ref, identity }) : start()) });
  if (!record) return h("span", { class: "badge unscored" }, icon("stop"), "Stopped by you");
  const { blame, confidence, declined } = record;
  const blamed = turnOf(run, blame?.prompt ?? 0);
  const where =
    blame &&
    h(Button, {
      look: "link",
      text: blame.step < blamed.first + blamed.steps.length ? `step ${blame.step + 1}` : "the stop",
      onClick: () => setPlayback({ frame: decisionFrame(blamed, blame.step - blamed.first), playing: false }),
    });
  return [
    h(
      "div",
      { class: "row wrap" },
      verdictBadge(record.verdict),
      confidence !== null && h("span", { class: "hint", title: CONFIDENCE }, `Confidence ${percent(confidence)}`),
      isCurrent && isTeachable(record) && h(TeachButton, { look: "link", text: "Teach it this" }),
    ),
    declined && !record.turns.length && h("p", { class: "declined" }, declined.message),
    record.faults.map((fault) => h("p", { class: "fault" }, fault)),
    blame &&
      h(
        "p",
        { class: "blame" },
        h("b", null, blame.cause),
        " went wrong at ",
        where,
        `: ${catalogue.causes[blame.cause]}.`,
      ),
    [...remarksOn(record), !isCurrent && "The prompt has changed since this run."].map(
      (remark) => remark && h("p", { class: "hint" }, remark),
    ),
  ];
}

export function Outcome() {
  const { run, settings } = useStore("run", "settings");
  const byAnother = run?.status === "done" && run.record?.confidence != null && run.policy !== settings.policy;
  const hasBegun = useDerived(({ liveFrame }) => Boolean(liveFrame));
  const isCurrent = useDerived(({ run, draft }) => Boolean(run && isRunOf(run, draft)));
  const isPaused = useDerived(({ scene }) => Boolean(scene?.hand && !scene.hand.busy));
  return h(
    "div",
    { class: "outcome", role: "status" },
    run && ending(run, hasBegun, isCurrent, isPaused),
    byAnother && h("p", { class: "hint" }, `Run by ${labelOf(run.policy)}.`),
  );
}
