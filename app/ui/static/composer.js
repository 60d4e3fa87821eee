// The prompt with its controls: examples, Run and Stop, warnings, and Save.

import { fill, html, icon } from "./dom.js";
import { canUndo, change, draft, isEdited, loadExample, outgoing, undo } from "./draft.js";
import { editor } from "./editor.js";
import { examples, openButton } from "./examples.js";
import { begin, isLive, onCancel, run, stop } from "./run.js";
import { ask } from "./server.js";
import { complain, notice, settings, signal } from "./state.js";

const FIRST_EXAMPLE = [{ task: "visual_manipulation", level: "L1" }, 0];
const CHECK_AFTER_MS = 250;

const isBlank = () => !draft.get()?.text.trim();

function runButton(start) {
  const button = html("button", { class: "button run", onclick: () => (isLive() ? stop() : start()) });
  let label = null;
  const refresh = () => {
    button.disabled = !isLive() && isBlank();
    if (label === (label = isLive() ? "Stop" : "Run")) return;
    button.classList.toggle("primary", !isLive());
    button.title = isLive() ? "" : "Run (Enter)";
    fill(button, icon(isLive() ? "stop" : "play"), label);
  };
  [run, draft].forEach((each) => each.follow(refresh));
  return button;
}

function saveControls() {
  const saved = signal(null);
  const token = () => (run.get()?.status === "done" && run.get().token) || null;
  const content = () => draft.get() && JSON.stringify([outgoing(), token()]);
  const title = html("input", {
    class: "title",
    "aria-label": "Title",
    maxlength: 200,
    oninput: () => change({ title: title.value || null }, { typing: true }),
    onkeydown: ({ key }) => key === "Enter" && button.click(),
  });
  const save = async () => {
    saved.set(content());
    try {
      const { verdict } = await ask("library", { draft: outgoing(), token: token() });
      const text = verdict ? "Saved to the library, with its run and video." : "Saved to the library, without a run.";
      notice.set({ kind: "done", text });
    } catch (error) {
      saved.set(null);
      complain(error);
    }
  };
  const button = html("button", { class: "button", onclick: save }, icon("save"), "Save");
  const refresh = () => {
    const current = draft.get();
    button.disabled = isBlank() || isLive() || saved.get() === content();
    title.placeholder = (current && !isEdited(current) && current.view.title) || "Title";
    if (title.value !== (current?.title ?? "")) title.value = current?.title ?? "";
  };
  [run, draft, saved].forEach((each) => each.follow(refresh));
  return [title, button];
}

function advice() {
  const line = html("div", { class: "advice", role: "status" });
  const item = (kind, text) => html("span", { class: kind }, icon(kind === "done" ? "check" : "warning"), text);
  let found = { errors: [], warnings: [] };
  let timer;
  const render = () => {
    const current = draft.get();
    const scored = current?.view.scored && !isEdited(current);
    const items = [
      ...(notice.get() ? [item(notice.get().kind, notice.get().text)] : []),
      ...found.errors.map((text) => item("error", text)),
      ...found.warnings.map((text) => item("warning", text)),
    ];
    const plain = scored
      ? "This prompt has a goal, so its run is judged. Click a chip and then an object to swap them."
      : "This prompt has no goal, so its run is shown but not judged.";
    fill(line, items.length ? items : current && html("span", { class: "hint" }, plain));
  };
  const check = async () => {
    const asked = timer;
    const body = !isBlank() && { draft: outgoing(), policy: settings.get().policy };
    const answer = body ? await ask("check", body).catch(() => found) : { errors: [], warnings: [] };
    if (asked === timer) found = answer;
    render();
  };
  for (const each of [draft, settings]) {
    each.follow(() => {
      notice.set(null);
      clearTimeout(timer);
      timer = setTimeout(check, CHECK_AFTER_MS);
    });
  }
  notice.follow(render);
  return line;
}

export function mount({ element, props, trigger }) {
  const start = () => {
    if (isBlank() || isLive()) return;
    notice.set(null);
    props.value = { run: begin(settings.get().policy), draft: outgoing(), ...settings.get() };
    trigger("submit");
  };
  onCancel(() => trigger("stop"));
  editor.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && start());
  const undoButton = html("button", { class: "button quiet", onclick: undo, title: "Undo (Ctrl+Z)" }, icon("undo"), "Undo");
  canUndo.follow((can) => (undoButton.disabled = !can));
  fill(
    element,
    html(
      "section",
      { class: "card composer", "aria-label": "Compose" },
      html("div", { class: "toolbar" }, examples(), html("div", { class: "keeping" }, undoButton, openButton(), saveControls())),
      html("div", { class: "writing" }, editor, runButton(start)),
      advice(),
    ),
  );
  if (!draft.get()) loadExample(...FIRST_EXAMPLE).catch(complain);
}
