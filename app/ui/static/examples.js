// Ways to start a prompt: an example of free wording, an episode of any task at any of its levels, or a prompt file.

import { fill, html, icon } from "./dom.js";
import { draft, isEdited, load, loadExample } from "./draft.js";
import { ask } from "./server.js";
import { complain } from "./state.js";

const LEVELS = { L1: "new places", L2: "new combinations", L3: "new objects", L4: "new tasks" };
const MOST_BYTES = 700_000;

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
    const pill = html("button", { class: "pill", title: meaning, onclick }, html("b", {}, level), html("span", {}, ` ${meaning}`));
    draft.follow((current) => pill.setAttribute("aria-pressed", shown(current)?.level === level));
    return pill;
  });
  draft.follow((current) => (select.value = shown(current)?.task ?? ""));
  return [select, pills];
}

function wordingPicker(titles) {
  const option = ([name, title]) => html("option", { value: name }, title);
  const group = (label, fails) => html("optgroup", { label }, Object.entries(titles).filter(([name]) => name.startsWith("fails") === fails).map(option));
  const onchange = () => ask(`writing/${select.value}`).then((view) => load(view), complain);
  const none = html("option", { value: "", hidden: true }, "In your own words…");
  const select = html("select", { "aria-label": "Wording example", onchange }, none, group("It understands", false), group("It fails at", true));
  const nameOf = (current) => current && !isEdited(current) && Object.keys(titles).find((name) => titles[name] === current.view.title);
  draft.follow((current) => (select.value = nameOf(current) || ""));
  return select;
}

export function examples() {
  const group = html("div", { class: "examples", role: "group", "aria-label": "Examples" });
  Promise.all([ask("writing"), ask("examples")]).then(([titles, tasks]) => fill(group, wordingPicker(titles), pickers(tasks)), complain);
  return group;
}

async function open(file) {
  if (file.size > MOST_BYTES) throw new Error(`${file.name} is too large for a prompt file.`);
  const bytes = Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte));
  load(await ask("open", { name: file.name, content: btoa(bytes.join("")) }));
}

export function openButton() {
  const onchange = () => input.files[0] && open(input.files[0]).catch(complain).finally(() => (input.value = ""));
  const input = html("input", { type: "file", accept: ".yaml,.yml,.json", hidden: true, onchange });
  return [html("button", { class: "button quiet", title: "Open a prompt file", onclick: () => input.click() }, icon("open"), "Open"), input];
}
