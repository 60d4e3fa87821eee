// A sentence for each step, and how the run ended.

import { catalogue } from "../api/catalogue.js";
import { withChips } from "../prompt/chips.js";
import { insertChip, revise } from "../state/editing.js";
import { store, useDerived, useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useRef } from "../view/hooks.js";
import { Button, Failure } from "../widgets/button.js";
import { percent } from "../widgets/format.js";
import { icon, verdictBadge } from "../widgets/icons.js";
import { isRunOf, reopen, showStep, start, stepOnShow } from "./run.js";
import { choseToStop } from "./steps.js";

/** @import { Children } from "../view/element.js" */
/** @import { Run } from "./run.js" */
/** @typedef {Pick<Run, "steps" | "decisions" | "prompt" | "record">} Told */

const CONFIDENCE = "The policy's own estimate that the whole run is what was asked";

/** @type {(ref: unknown, steps: number) => Promise<void>} */
async function takeFrame(ref, steps) {
  const frame =
    (await revise("/api/take-frame", { run: ref, steps })) &&
    store.get().draft.frames.findLast(({ objects }) => objects);
  if (frame) insertChip(frame.name);
}

/**
 * The sentences of a finished run, with its decision to stop.
 * @type {(run: Told) => Children[]}
 */
export function sentencesOf({ steps, decisions, prompt, record }) {
  const told = steps.map(({ sentence }) => withChips(sentence, prompt));
  if (!record || !choseToStop({ record, steps, decisions })) return told;
  return [...told, record.footage ? "The end" : steps.length ? "Chose to stop" : "Chose to do nothing"];
}

/** @param {{run: Told, index: number, current: boolean, disabled?: boolean, onClick: () => void, children?: Children}} props */
export function StepButton({ run, index, current, disabled, onClick, children }) {
  const decision = run.record?.footage ? undefined : run.decisions[index];
  return h(
    Button,
    { look: "bare", class: "step", "aria-current": current, disabled, onClick },
    h("span", { class: "number" }, run.record && index === run.steps.length ? icon("stop") : index + 1),
    h("span", { class: "sentence" }, children),
    decision && h("span", { class: "hint" }, `${percent(decision.confidence)} sure`),
  );
}

export function Steps() {
  const { run } = useStore("run");
  const step = useDerived(stepOnShow);
  const hasBegun = useDerived(({ liveFrame }) => Boolean(liveFrame));
  // While the run is live, only what has been seen on screen is told.
  const seen = useDerived(
    ({ run, playback }) => run?.steps.filter(({ last_frame }) => last_frame <= playback.frame).length ?? 0,
  );
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useLayoutEffect(() => {
    const [box, row] = [list.current, /** @type {HTMLElement | undefined} */ (list.current?.children[step])];
    if (box && row)
      box.scrollTop = Math.min(
        Math.max(box.scrollTop, row.offsetTop + row.offsetHeight - box.clientHeight),
        row.offsetTop,
      );
  }, [step, seen, run?.status]);
  if (!run)
    return h(
      "ol",
      { class: "steps" },
      h("li", { class: "empty" }, "Press Run, and each step appears here as the arm makes it."),
    );

  const isLive = run.status === "live";
  const sentences = isLive
    ? [...sentencesOf(run).slice(0, seen), ...(hasBegun && step === seen ? ["Moving…"] : [])]
    : sentencesOf(run);
  if (run.status === "stopped" && run.decisions.length > run.steps.length) sentences.push("Cut short");
  const rows = sentences.map((sentence, index) =>
    h(
      "li",
      null,
      h(
        StepButton,
        {
          run: isLive ? { ...run, record: null } : run,
          index,
          current: index === step,
          disabled: isLive,
          onClick: () => showStep(index),
        },
        sentence,
      ),
      run.status === "done" &&
        index < run.steps.length &&
        h(Button, {
          icon: "camera",
          label: `Take the table after step ${index + 1} as a frame`,
          onClick: () => takeFrame(run.ref, index + 1),
        }),
    ),
  );
  return h("ol", { ref: list, class: "steps" }, rows);
}

/** @param {import("../api/types.js").RunRecord} record */
function remarksOn({ policy, footage, ended, stops, steps, verdict, declined }) {
  return [
    policy === "expert" && "Run by the scripted expert, which reads the goal and not the prompt.",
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

/** @type {(run: Run, hasBegun: boolean, isCurrent: boolean) => Children} */
function ending({ status, position, error, ref, identity, record }, hasBegun, isCurrent) {
  const queued = position === 1 ? "Next in the queue" : `Number ${position} in the queue`;
  if (status === "loading") return h("span", { class: "hint" }, "Fetching the run…");
  if (status === "live") return h("span", { class: "badge live" }, position ? queued : hasBegun ? "Live" : "Starting…");
  if (status === "failed")
    return h(Failure, { error: new Error(error), retry: () => (ref ? reopen({ ref, identity }) : start()) });
  if (!record) return h("span", { class: "badge unscored" }, icon("stop"), "Stopped by you");
  const { blame, confidence, declined } = record;
  const where =
    blame &&
    h(Button, {
      look: "link",
      text: blame.step < record.steps.length ? `step ${blame.step + 1}` : "the stop",
      onClick: () => showStep(blame.step),
    });
  return [
    h(
      "div",
      { class: "row wrap" },
      verdictBadge(record.verdict),
      confidence !== null && h("span", { class: "hint", title: CONFIDENCE }, `Confidence ${percent(confidence)}`),
    ),
    declined && h("p", { class: "declined" }, declined.message),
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
  const { run } = useStore("run");
  const hasBegun = useDerived(({ liveFrame }) => Boolean(liveFrame));
  const isCurrent = useDerived(({ run, draft }) => Boolean(run && isRunOf(run, draft)));
  return h("div", { class: "outcome", role: "status" }, run && ending(run, hasBegun, isCurrent));
}
