// The bar under the rollout: pause while the arm moves, the next prompt once it has stopped, and taking the arm.

import { Editor } from "../composer/editor.js";
import { GoalDialog } from "../goal/builder.js";
import { hold, isRunOf } from "../player/run.js";
import { lastTurnOf } from "../player/turns.js";
import { goesOn } from "../prompt/conversation.js";
import { onTable } from "../prompt/document.js";
import { useDerived, useStore } from "../state/store.js";
import { eventsOf } from "../table/hand.js";
import { showTable } from "../table/scene.js";
import { h } from "../view/element.js";
import { useLayoutEffect } from "../view/hooks.js";
import { Button } from "../widgets/button.js";
import { openDialog } from "../widgets/dialog.js";
import { counted, listed } from "../widgets/format.js";
import {
  adoptDemonstration,
  beginReply,
  canGoOn,
  carryOut,
  compareWithPolicy,
  letGoOfArm,
  PERSON,
  pauseAfterThisStep,
  resume,
  send,
  startOver,
  takeArm,
} from "./actions.js";

const SUGGESTIONS = ["No, the other one.", "Undo that."];

/** @param {import("../view/element.js").Children} words */
const hint = (words) => h("p", { class: "hint", role: "status" }, words);

function TakeArm() {
  const disabled = useDerived(({ draft }) => !onTable(draft).length);
  const title = "Show the robot what to do, by dragging things on the table";
  return h(Button, { icon: "hand", text: "Take the arm", title, disabled, onClick: takeArm });
}

function Reply() {
  const { draft, run, scene } = useStore("draft", "run", "scene");
  const turn = scene?.hand?.mode === "reply" ? scene.hand.prompt : Infinity;
  const replaces = Boolean(run && turn <= lastTurnOf(run));
  const isEmpty = !draft.reply?.trim();
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    send();
  };
  const placeholder = replaces ? "Say something else" : "What next?";
  return [
    h(
      "div",
      { class: "writing", onKeyDown },
      h(Editor, { field: "reply", label: "Follow-up", placeholder, onEnter: () => send(), onFocus: beginReply }),
      h(Button, {
        look: "primary",
        icon: "send",
        text: replaces ? "Say this instead" : "Send",
        disabled: isEmpty,
        onClick: () => send(),
      }),
    ),
    isEmpty
      ? SUGGESTIONS.map((text) => h(Button, { look: "pill", text: text.slice(0, -1), onClick: () => send(text) }))
      : h(Button, {
          icon: "flag",
          text: draft.replyGoal?.length ? "Edit its goal" : "Give it a goal",
          onClick: () => openDialog(h(GoalDialog, { of: "reply" })),
        }),
    replaces ? h(Button, { text: "Cancel", onClick: showTable }) : h(TakeArm, null),
  ];
}

function Moving() {
  const isPausing = useDerived(({ run }) => run?.holdAfter !== undefined);
  return [
    h(Button, {
      look: "plain",
      icon: "hand",
      text: "Get in its way",
      title: "Pause after this step, and change the table",
      "aria-pressed": isPausing,
      onClick: () => (isPausing ? hold(undefined) : pauseAfterThisStep()),
    }),
    hint(isPausing ? "It pauses after this step…" : "Pause it, and move, add or remove things."),
  ];
}

/** On a phone the table is out of sight. */
const useTableInView = () =>
  useLayoutEffect(() => {
    document.querySelector(".table .mat")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  }, []);

/** The controls of a paused run. They are under the table too, where that is not beside the rollout. */
export function Resume() {
  return [
    h(Button, { look: "plain", icon: "step", text: "Step once", onClick: () => resume(true) }),
    h(Button, { look: "primary", icon: "play", text: "Go on", onClick: () => resume(false) }),
  ];
}

function Paused() {
  useTableInView();
  const changes = useDerived(({ scene }) => eventsOf(scene).length);
  const words = changes
    ? `You made ${counted(changes, "change")}. The policy is not told; it will have to see for itself.`
    : "Paused. Drag, add or remove things on the table.";
  return [hint(words), h(Resume, null)];
}

export function Release() {
  const isPending = useDerived(({ scene }) => !scene?.hand?.busy && eventsOf(scene).length > 0);
  const isBusy = useDerived(({ scene }) => Boolean(scene?.hand?.busy));
  return [
    isPending && h(Button, { look: "plain", icon: "play", text: "Make this move", onClick: carryOut }),
    h(Button, { look: "primary", icon: "check", text: "Finish", disabled: isBusy, onClick: letGoOfArm }),
  ];
}

function Steering() {
  useTableInView();
  return [hint("You have the arm. On the table, drag an object to where it should go."), h(Release, null)];
}

function Demonstrated() {
  const disabled = useDerived(({ run, draft }) => !(run && isRunOf(run, draft)));
  /** @type {(text: string, title: string, keepText: boolean) => any} */
  const adopt = (text, title, keepText) =>
    h(Button, { look: "plain", text, title, disabled, onClick: () => adoptDemonstration(keepText) });
  return [
    adopt("Make it the prompt", "Demo frames of your moves, with the goal to follow them", false),
    adopt("Make it the goal", "Keep the words, and judge runs by the table that you left", true),
    h(Button, { look: "plain", text: "Compare with the policy", onClick: compareWithPolicy }),
    hint(""),
    h(TakeArm, null),
  ];
}

function Idle() {
  const isOutdated = useDerived(({ run }) => run?.status === "done" && !run.record?.footage);
  const words = isOutdated
    ? "Run the prompt as it now is, to go on talking."
    : "After a run you can go on talking, and during one you can get in its way.";
  return [hint(words), h(TakeArm, null)];
}

/** @param {import("../state/store.js").State} state */
function viewOf(state) {
  const { run, scene } = state;
  if (scene?.hand?.mode === "arm") return Steering;
  if (scene?.hand?.mode === "paused" && !scene.hand.busy) return Paused;
  if (run?.policy === PERSON) return run.status === "done" ? Demonstrated : Idle;
  if (run?.status === "live") return Moving;
  return run?.status === "done" && canGoOn(state) ? Reply : Idle;
}

export function Conversation() {
  const View = useDerived(viewOf);
  return h("div", { class: "conversation", role: "group", "aria-label": "Go on" }, h(View, { key: View.name }));
}

/** Under the editor: what Run plays after the first prompt. */
export function Sequel() {
  const { draft } = useStore("draft");
  if (!goesOn(draft)) return null;
  const { turns = [], events = [] } = draft;
  const parts = [
    ...(turns.length ? [counted(turns.length, "follow-up")] : []),
    ...(events.length ? [`${counted(events.length, "change")} by hand`] : []),
  ];
  return h(
    "div",
    { class: "goal sequel" },
    h("span", { class: "hint", title: turns.map(({ text }) => text).join("\n") }, `Run also plays ${listed(parts)}.`),
    h(Button, { look: "link", text: "Keep only the first prompt", onClick: startOver }),
  );
}
