// Ways to start a prompt: an example of free wording, an episode of any task at any of its levels, or a prompt file.

import { catalogue, most } from "./catalogue.js";
import { isEdited } from "./document.js";
import { fileButton, html } from "./dom.js";
import { draft, load, loadExample } from "./draft.js";
import { ask, upload } from "./server.js";
import { complain } from "./state.js";

const LEVELS = { L1: "new places", L2: "new combinations", L3: "new objects", L4: "new tasks" };

const shown = (current) => (current?.example && !isEdited(current) ? current.example : null);

function pickers(tasks) {
  const levelsOf = (name) => tasks.find(({ task }) => task === name).levels;
  const pick = (task, wanted) => {
    const level = levelsOf(task).includes(wanted) ? wanted : levelsOf(task)[0];
    loadExample({ task, level }).catch(complain);
  };
  const options = tasks.map(({ task, number, title }) => html("option", { value: task }, `${number}. ${title}`));
  const none = html("option", { value: "", hidden: true }, "Choose a task…");
  const select = html("select", { "aria-label": "Example", onchange: () => pick(select.value, draft.get()?.example?.level) }, none, options);
  const pills = Object.entries(LEVELS).map(([level, meaning]) => {
    // A level that the task lacks brings the first task that has it.
    const first = tasks.find(({ levels }) => levels.includes(level)).task;
    const onclick = () => pick(select.value && levelsOf(select.value).includes(level) ? select.value : first, level);
    const pill = html("button", { class: "pill", title: `${level}: ${meaning}`, "aria-label": `${level} ${meaning}`, onclick }, level);
    draft.follow((current) => pill.setAttribute("aria-pressed", shown(current)?.level === level));
    return pill;
  });
  draft.follow((current) => (select.value = shown(current)?.task ?? ""));
  return [select, pills];
}

function wordingPicker(titles) {
  const option = ([name, title]) => html("option", { value: name }, title);
  const group = (label, fails) => html("optgroup", { label }, Object.entries(titles).filter(([name]) => name.startsWith("fails") === fails).map(option));
  const onchange = () => ask(`/page/writing/${select.value}`).then(load, complain);
  const none = html("option", { value: "", hidden: true }, "In your own words…");
  const select = html("select", { "aria-label": "Wording example", onchange }, none, group("It understands", false), group("It fails at", true));
  const nameOf = (current) => current && !isEdited(current) && Object.keys(titles).find((name) => titles[name] === current.givenTitle);
  draft.follow((current) => (select.value = nameOf(current) || ""));
  return select;
}

export const examples = () => html("div", { class: "examples", role: "group", "aria-label": "Examples" }, wordingPicker(catalogue.writing), pickers(catalogue.tasks));

export const openFiles = (files) => upload("/api/read", files, most.bytes).then(load).catch(complain);

export const openButton = () =>
  fileButton({ icon: "open", label: "Open a prompt file, with any pictures that it names", multiple: true }, ".yaml,.yml,.json,image/*", openFiles);
