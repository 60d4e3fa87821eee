// The prompt with its controls: examples, Run and Stop, warnings, the goal, and Save.

import { advice } from "./advice.js";
import { button, fill, html, icon } from "./dom.js";
import { canRedo, canUndo, draft, loadExample, redo, undo } from "./draft.js";
import { acceptFiles } from "./dropping.js";
import { editor } from "./editor.js";
import { examples, openButton } from "./examples.js";
import { goalLine } from "./goal.js";
import { mentions } from "./mentions.js";
import { isLive, openSaved, run, start, stop } from "./run.js";
import { saveControls } from "./saving.js";
import { complain } from "./state.js";
import { undoMove } from "./things.js";

const FIRST_EXAMPLE = [{ task: "visual_manipulation", level: "L1" }, 0];

const stepBack = () => undoMove() || undo();

function runButton() {
  const control = html("button", { class: "button run", onclick: () => (isLive() ? stop() : start()) });
  let label = null;
  const refresh = () => {
    control.disabled = !isLive() && !draft.get()?.text.trim();
    if (label === (label = isLive() ? "Stop" : "Run")) return;
    control.classList.toggle("primary", !isLive());
    control.title = isLive() ? "" : "Run (Ctrl+Enter)";
    fill(control, icon(isLive() ? "stop" : "play"), label);
  };
  [run, draft].forEach((each) => each.follow(refresh));
  return control;
}

/** Other fields keep their own undo, and a dialog its own keys. */
function onKey(event) {
  const [key, command] = [event.key?.toLowerCase(), (event.ctrlKey || event.metaKey) && !event.altKey];
  if (event.defaultPrevented || event.isComposing || !editor.checkVisibility() || document.querySelector("dialog[open]")) return;
  if (key === "enter" && (command || event.target === editor)) start();
  else if (command && ["z", "y"].includes(key) && !event.target.matches("input, textarea")) (key === "y" || event.shiftKey ? redo : stepBack)();
  else return;
  event.preventDefault();
}

async function firstPrompt() {
  const query = new URLSearchParams(location.search);
  if (query.has("p")) {
    history.replaceState(null, "", location.pathname); // a reload keeps what has been written since
    const again = query.get("do") === "run" && document.referrer.startsWith(`${location.origin}/`); // no other site may start a run
    await openSaved(query.get("p"), { fork: query.get("do") === "fork", again }).catch(complain);
  }
  if (!draft.get()) await loadExample(...FIRST_EXAMPLE);
}

export function mount(element) {
  document.addEventListener("keydown", onKey);
  acceptFiles();
  const travel = [
    [canUndo, button({ icon: "undo", label: "Undo", onclick: stepBack })],
    [canRedo, button({ icon: "redo", label: "Redo", onclick: redo })],
  ].map(([can, control]) => (can.follow((able) => (control.disabled = !able)), control));
  fill(
    element,
    html(
      "section",
      { class: "card composer", "aria-label": "Compose" },
      html("div", { class: "toolbar" }, examples(), html("div", { class: "keeping" }, travel, openButton(), saveControls())),
      html("div", { class: "writing" }, editor, mentions, runButton()),
      html("div", { class: "under" }, advice(), goalLine()),
    ),
  );
  firstPrompt().catch(complain);
}
