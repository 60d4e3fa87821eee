// A sentence for each step, among what people said and did.

import { canGoOn, sayInstead, stepInAfter } from "../conversation/actions.js";
import { GoalDialog } from "../goal/builder.js";
import { withChips } from "../prompt/chips.js";
import { insertChip, revise } from "../state/editing.js";
import { store, useDerived, useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useRef } from "../view/hooks.js";
import { Button } from "../widgets/button.js";
import { openDialog } from "../widgets/dialog.js";
import { percent } from "../widgets/format.js";
import { icon, verdictBadge } from "../widgets/icons.js";
import { setPlayback } from "./run.js";
import { choseToStop } from "./steps.js";
import { changesOf, decisionAt, decisionFrame, turnAt, turnOf } from "./turns.js";

/** @import { Children } from "../view/element.js" */
/** @import { Run } from "./run.js" */
/** @typedef {Pick<Run, "steps" | "decisions" | "prompt" | "record">} Told */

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

/** @param {{run: Told & {first?: number}, index: number, current: boolean, disabled?: boolean, onClick: () => void, children?: Children}} props */
export function StepButton({ run, index, current, disabled, onClick, children }) {
  const decision = run.record?.footage ? undefined : run.decisions[index];
  return h(
    Button,
    { look: "bare", class: "step", "aria-current": current, disabled, onClick },
    h(
      "span",
      { class: "number" },
      run.record && index === run.steps.length ? icon("stop") : (run.first ?? 0) + index + 1,
    ),
    h("span", { class: "sentence" }, children),
    decision && h("span", { class: "hint" }, `${percent(decision.confidence)} sure`),
  );
}

/** @type {(run: Run, turn: number, canEdit: boolean) => Children} */
function said(run, turn, canEdit) {
  const verdict = run.status === "done" && run.turns[turn]?.verdict;
  return h(
    "li",
    { class: "said" },
    h("p", null, withChips(run.prompt.turns?.[turn - 1].text ?? "", run.prompt)),
    h(
      "span",
      { class: "row" },
      verdict && verdict !== "unscored" && verdictBadge(verdict),
      canEdit && [
        h(Button, {
          icon: "flag",
          label: `Goal of follow-up ${turn}`,
          onClick: () => openDialog(h(GoalDialog, { of: turn })),
        }),
        h(Button, { icon: "edit", label: `Say something else as follow-up ${turn}`, onClick: () => sayInstead(turn) }),
      ],
    ),
  );
}

/**
 * While the run is live, only what has been seen on screen is told: all up to the frame `seen`.
 * @type {(run: Run, turn: number, how: {current: number | null, seen: number, isMoving: boolean, canEdit: boolean}) => Children}
 */
function turnRows(run, turn, { current, seen, isMoving, canEdit }) {
  const [own, isLive] = [turnOf(run, turn), run.status === "live"];
  const isUnderWay = isLive && current !== null;
  const done = own.steps.filter(({ last_frame }) => last_frame <= seen).length;
  const sentences = sentencesOf(own).slice(0, isUnderWay ? done : undefined);
  if (isUnderWay && isMoving && current === done && !own.decisions[done]?.stops) sentences.push("Moving…");
  if (run.status === "stopped" && own.decisions.length > done && !run.turns[turn]) sentences.push("Cut short");
  const events = run.events.filter(({ prompt, last_frame }) => prompt === turn && last_frame <= seen);
  /** @param {number} index */
  const eventsBefore = (index) =>
    events
      .filter(({ after }) => after === own.first + index)
      .map(({ sentence }) =>
        h(
          "li",
          { class: "by-hand" },
          icon("hand"),
          h("span", null, withChips(`You ${sentence[0].toLowerCase()}${sentence.slice(1)}`, run.prompt)),
        ),
      );
  const rows = sentences.map((sentence, index) => {
    const number = own.first + index + 1;
    const onClick = () => setPlayback({ frame: decisionFrame(own, index), playing: false });
    const props = {
      run: isUnderWay ? { ...own, record: null } : own,
      index,
      current: index === current,
      disabled: isLive,
      onClick,
    };
    const tools =
      run.status === "done" &&
      index < own.steps.length &&
      h(
        "span",
        { class: "tools" },
        canEdit &&
          h(Button, {
            icon: "hand",
            label: `Change the table after step ${number}`,
            onClick: () => stepInAfter(number),
          }),
        h(Button, {
          icon: "camera",
          label: `Take the table after step ${number} as a frame`,
          onClick: () => takeFrame(run.ref, number),
        }),
      );
    return [eventsBefore(index), h("li", null, h(StepButton, props, sentence), tools)];
  });
  const declined = !isUnderWay && run.turns[turn]?.declined;
  return [
    turn > 0 && said(run, turn, canEdit),
    rows,
    eventsBefore(sentences.length),
    declined && h("li", { class: "declined" }, declined.message),
  ];
}

export function Steps() {
  const { run } = useStore("run");
  const turn = useDerived(({ run, playback }) => (run ? turnAt(run, playback.frame) : 0));
  const current = useDerived(({ run, playback }) => (run ? decisionAt(run, playback.frame) : 0));
  const isMoving = useDerived(({ liveFrame, scene }) => Boolean(liveFrame && (!scene?.hand || scene.hand.busy)));
  const canEdit = useDerived((state) => state.run?.status === "done" && canGoOn(state));
  const seen = useDerived(({ run, playback }) =>
    run?.status === "live"
      ? (changesOf(run).findLast(({ last_frame }) => last_frame <= playback.frame)?.last_frame ?? -1)
      : Infinity,
  );
  const list = useRef(/** @type {HTMLOListElement | null} */ (null));
  useLayoutEffect(() => {
    const box = list.current;
    const marked = box?.querySelector("[aria-current='true']")?.parentElement;
    const isAtEnd = run?.status === "live" || store.get().playback.frame >= (run?.record?.frames ?? 0) - 1;
    const row = /** @type {HTMLElement | null | undefined} */ (isAtEnd ? box?.lastElementChild : marked);
    if (box && row)
      box.scrollTop = Math.min(
        Math.max(box.scrollTop, row.offsetTop + row.offsetHeight - box.clientHeight),
        row.offsetTop,
      );
  }, [turn, current, seen, run?.status]);
  if (!run)
    return h(
      "ol",
      { class: "steps" },
      h("li", { class: "empty" }, "Press Run, and each step appears here as the arm makes it."),
    );
  const count = run.status === "done" ? run.turns.length || 1 : turn + 1;
  return h(
    "ol",
    { ref: list, class: "steps" },
    Array.from({ length: count }, (_, own) =>
      turnRows(run, own, { current: own === turn ? current : null, seen, isMoving, canEdit }),
    ),
  );
}
