// The optional goal, built by picking objects and a relation.

import { figureOf } from "./catalogue.js";
import { goalOf, onTable, pruned } from "./document.js";
import { button, dialog, fill, html, select } from "./dom.js";
import { change, draft } from "./draft.js";
import { chip } from "./pictures.js";

const AREAS = ["middle", "any corner", "back left corner", "back right corner", "front left corner", "front right corner", "left edge", "right edge", "back edge", "front edge"];

/** Each relation's words, and what it takes: a mover, any thing, a frame, an area, degrees or a count. */
const RELATIONS = {
  inside: ["inside", "mover", "thing"],
  on: ["on", "mover", "thing"],
  next_to: ["next to", "mover", "thing"],
  left_of: ["left of", "mover", "thing"],
  right_of: ["right of", "mover", "thing"],
  behind: ["behind", "mover", "thing"],
  in_front_of: ["in front of", "mover", "thing"],
  between: ["between", "mover", "thing", "thing"],
  out_of: ["out of", "mover", "thing"],
  in_area: ["at a place", "mover", "area"],
  swapped: ["swapped with", "mover", "mover"],
  turned: ["turned", "mover", "degrees"],
  back: ["back at its start", "mover"],
  swept: ["swept into", "mover", "thing"],
  like: ["as in a frame", "frame"],
  idle: ["nothing moves"],
};

function describe(rule, prompt) {
  if (rule === "then") return "then";
  const [[kind, value]] = Object.entries(rule);
  const pictured = (name) => chip(name, prompt);
  const [first, second, third] = [value].flat();
  const special = {
    idle: () => "nothing moves",
    like: () => ["as in ", pictured(first)],
    exactly: () => ["no twin for ", pictured(first)],
    either: () => ["any of ", value.map(pictured)],
    at: () => [pictured(first), " at its place"],
    in_area: () => [pictured(first), ` at ${second.startsWith("any") ? "" : "the "}${second}`],
    turned: () => [pictured(first), ` turned ${Math.abs(second)}° ${second > 0 ? "counter-" : ""}clockwise`],
    swept: () => [`${value.count ?? "all"} `, pictured(value.blocks), " swept into ", pictured(value.into)],
  }[kind];
  return special ? special() : [pictured(first), ` ${RELATIONS[kind][0]} `, second && pictured(second), third && [" and ", pictured(third)]];
}

function picker(label, names, preferred) {
  const option = (name) =>
    html("label", { class: "pick" }, html("input", { type: "radio", name: label, value: name, "aria-label": name, checked: name === (preferred ?? names[0]) }), chip(name, draft.get()));
  const group = html("div", { class: "picks", role: "radiogroup", "aria-label": label }, names.length ? names.map(option) : html("span", { class: "hint" }, "There is none yet."));
  return [group, () => group.querySelector(":checked")?.value];
}

/** The control for one part of a relation, and a function that reads it. */
function control(part, index) {
  const things = onTable(draft.get());
  const names = { mover: things.filter((each) => figureOf(each).movable), thing: things, frame: draft.get().frames.filter((each) => each.objects) }[part]?.map(({ name }) => name);
  if (names) return picker(["Object", "Other object", "Second other object"][index], names, index ? names.at(-index) : null);
  const input = part === "area" ? select("Place", AREAS) : html("input", { class: "field", type: "number", value: 90, step: 15, min: -360, max: 360, "aria-label": "Degrees clockwise" });
  return [html("label", { class: "row" }, input, part === "degrees" && "degrees clockwise"), () => (part === "area" ? input.value : -input.value)];
}

function ruleOf(kind, values) {
  if (kind === "swept") return { swept: { blocks: values[0], into: values[1] } };
  return { [kind]: values.length > 1 ? values : (values[0] ?? true) };
}

function openGoal() {
  const [list, form, problem] = [html("ul", { class: "rules" }), html("div", { class: "builder" }), html("p", { class: "fault", role: "alert" })];
  const relation = select("Relation", Object.fromEntries(Object.entries(RELATIONS).map(([kind, [words]]) => [kind, words])), () => showForm());
  let controls = [];
  const set = (goal) => {
    change({ goal: pruned(goal), ownGoal: true });
    showList();
  };
  const showList = () => {
    const goal = goalOf(draft.get());
    const row = (rule, index) =>
      html("li", { class: rule === "then" && "hint" }, html("span", {}, describe(rule, draft.get())), button({ icon: "trash", label: `Remove item ${index + 1}`, onclick: () => set(goal.toSpliced(index, 1)) }));
    fill(list, goal.length ? goal.map(row) : html("li", { class: "hint" }, "Without a goal, a run is shown but not judged."));
    later.hidden = !goal.length;
    fill(problem);
  };
  const showForm = () => {
    const chosen = controls[0]?.[1]();
    controls = RELATIONS[relation.value].slice(1).map(control);
    fill(form, controls[0]?.[0], relation, controls.slice(1).map(([element]) => element));
    [...(controls[0]?.[0].querySelectorAll("input") ?? [])].find(({ value }) => value === chosen)?.click();
    relation.focus();
  };
  const append = (...before) => () => {
    const values = controls.map(([, read]) => read());
    if (values.includes(undefined) || new Set(values).size < values.length) return fill(problem, "Pick a different object for each part.");
    const earlier = relation.value === "idle" ? [] : goalOf(draft.get()).filter((rule) => !rule.idle);
    set([...earlier, ...before, ruleOf(relation.value, values)]);
  };
  const later = button({ text: "Add as a later stage", onclick: append("then") });
  const hint = html("p", { class: "hint" }, "The judge checks the goal. The policy never sees it.");
  dialog("Goal", hint, list, form, problem, html("div", { class: "row end" }, later, button({ text: "Add the condition", primary: true, onclick: append() })));
  showList();
  showForm();
}

export function goalLine() {
  const line = html("div", { class: "goal" });
  draft.follow((prompt) => {
    if (!prompt) return;
    const goal = goalOf(prompt);
    const rules = goal.filter((rule) => !rule.exactly && !rule.either);
    const shown = rules.slice(0, 3).map((rule, index) => [index > 0 && (rule === "then" || rules[index - 1] !== "then" ? ", " : " "), describe(rule, prompt)]);
    const dropped = !goal.length && prompt.goal.length > 0;
    const words = goal.length ? ["Goal: ", shown, rules.length > 3 && " …"] : dropped ? "The edit dropped the goal." : "No goal, so no verdict.";
    const keep = dropped && html("button", { class: "link", onclick: () => change({ ownGoal: true }) }, "Keep it");
    fill(line, html("span", { class: "hint" }, words), keep, html("button", { class: "link", onclick: openGoal }, goal.length ? "Edit the goal" : "Set a goal"));
  });
  return line;
}
