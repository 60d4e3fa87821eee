// The prompt with its controls: examples, undo, Run and Stop, warnings, the goal, and Save.

import { Sequel } from "../conversation/conversation.js";
import { GoalLine } from "../goal/line.js";
import { start, stop } from "../player/run.js";
import { fieldInUse, redo, undo } from "../state/editing.js";
import { complain } from "../state/notices.js";
import { store, useDerived, useStore } from "../state/store.js";
import { openPicture } from "../table/picture.js";
import { isCapturing, showTable, undoMove, uploadFrame } from "../table/scene.js";
import { h } from "../view/element.js";
import { useLayoutEffect } from "../view/hooks.js";
import { Button } from "../widgets/button.js";
import { Advice } from "./advice.js";
import { CHIP_TYPE, Editor } from "./editor.js";
import { Examples } from "./examples.js";
import { Keeping } from "./keeping.js";
import { openFiles } from "./opening.js";
import { ReadBack } from "./reading.js";

const PLACEHOLDER = "Say what the robot should do, and click an object, or type @, to put its picture in.";

const stepBack = () => undoMove() || undo();

/**
 * Other fields keep their own undo, and a dialog its own keys.
 * @param {KeyboardEvent} event
 */
function onKey(event) {
  const { tab, openDialogs } = store.get();
  const [key, command] = [event.key?.toLowerCase(), (event.ctrlKey || event.metaKey) && !event.altKey];
  if (!command || event.defaultPrevented || event.isComposing || tab !== "studio" || openDialogs) return;
  const inField = /** @type {Element} */ (event.target).matches("input.field:not(.title), textarea");
  if (key === "enter") start();
  else if (["z", "y"].includes(key) && !inField) (key === "y" || event.shiftKey ? redo : stepBack)();
  else return;
  event.preventDefault();
}

/**
 * Files may be pasted or dropped anywhere in the Studio tab.
 * @param {ClipboardEvent | DragEvent} event
 */
function takeFiles(event) {
  const transfer = "clipboardData" in event ? event.clipboardData : event.dataTransfer;
  const [files, types] = [[...(transfer?.files ?? [])], transfer?.types ?? []];
  const isText = event.type === "paste" && types.includes("text/html") && types.includes("text/plain"); // as office programs copy it
  if (!files.length || isText || types.includes(CHIP_TYPE) || store.get().tab !== "studio") return;
  event.preventDefault();
  event.stopPropagation();
  if (files.some(({ name }) => /\.(ya?ml|json)$/i.test(name))) openFiles(files).catch(complain);
  else if (isCapturing(store.get().scene)) uploadFrame(files).catch(complain);
  else openPicture(files[0]);
}

function listen() {
  const done = new AbortController();
  const { signal } = done;
  document.addEventListener("keydown", onKey, { signal });
  document.addEventListener("paste", takeFiles, { signal, capture: true });
  document.addEventListener("drop", takeFiles, { signal, capture: true });
  document.addEventListener(
    "dragover",
    (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    { signal },
  );
  return () => done.abort();
}

function History() {
  const { past, future, scene } = useStore("past", "future", "scene");
  return [
    h(Button, {
      icon: "undo",
      label: "Undo",
      repeats: true,
      disabled: !past.length && !scene?.before,
      onClick: stepBack,
    }),
    h(Button, { icon: "redo", label: "Redo", repeats: true, disabled: !future.length, onClick: redo }),
  ];
}

function RunButton() {
  const isLive = useDerived(({ run }) => run?.status === "live");
  const disabled = useDerived(({ draft }) => !draft.text.trim());
  return isLive
    ? h(Button, { class: "run", look: "plain", icon: "stop", text: "Stop", onClick: stop })
    : h(Button, {
        class: "run",
        look: "primary",
        icon: "play",
        text: "Run",
        title: "Run (Ctrl+Enter)",
        disabled,
        onClick: start,
      });
}

export function Composer() {
  useLayoutEffect(listen, []);
  return h(
    "section",
    { class: "card composer", "aria-label": "Compose" },
    h(
      "div",
      { class: "toolbar" },
      h(Examples, null),
      h("div", { class: "keeping" }, h(History, null), h(Keeping, null)),
    ),
    h(
      "div",
      { class: "writing" },
      h(Editor, {
        field: "text",
        label: "Prompt",
        placeholder: PLACEHOLDER,
        onEnter: start,
        onFocus: () => fieldInUse(store.get()) === "reply" && showTable(),
      }),
      h(RunButton, null),
    ),
    h(
      "div",
      { class: "under" },
      h("div", null, h(ReadBack, null), h(Advice, null)),
      h(Sequel, null),
      h(GoalLine, null),
    ),
  );
}
