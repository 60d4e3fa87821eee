// The dialog in which a goal is built, by picking a kind of condition and its objects.

import { catalogue } from "../api/catalogue.js";
import { whyItBroke } from "../api/client.js";
import { chip } from "../prompt/chips.js";
import { useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useState } from "../view/hooks.js";
import { Button } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";
import { optionGroup, Select } from "../widgets/select.js";
import { addRule, draftToJudge, firstValues, goalOf, removeRule } from "./building.js";
import { PartControl } from "./controls.js";
import { describe } from "./words.js";

const KINDS = Object.entries(catalogue.rules);

const kindGroups = () =>
  [...new Set(KINDS.map(([, { group }]) => group))].map((name) =>
    optionGroup(
      name,
      KINDS.filter(([, { group }]) => group === name).map(([kind, { label }]) => [kind, label]),
    ),
  );

/** @param {{of?: import("./building.js").Owner}} props */
export function GoalDialog({ of }) {
  const [goal, draft] = [goalOf(useStore("draft").draft, of), draftToJudge()];
  const [{ kind, values }, setChoices] = useState(() => ({
    kind: KINDS[0][0],
    values: firstValues(KINDS[0][0], draft),
  }));
  const [refusal, setRefusal] = useState("");
  const { parts, tool } = catalogue.rules[kind];

  /** @type {(next: string, chosen: any[]) => void} */
  const choose = (next, chosen) => {
    setChoices({ kind: next, values: chosen });
    setRefusal("");
  };
  /** @param {boolean} asLaterStage */
  const add = (asLaterStage) =>
    addRule(kind, values, asLaterStage, of)
      .then(() => "", whyItBroke)
      .then(setRefusal);

  const rows = goal.map((rule, index) =>
    h(
      "li",
      { class: rule === "then" ? "hint" : undefined },
      h(
        "span",
        null,
        describe(rule, (name) => chip(name, draft)),
      ),
      h(Button, { icon: "trash", label: `Remove item ${index + 1}`, onClick: () => removeRule(index, of) }),
    ),
  );
  const controls = parts.map(
    (part, index) =>
      part.choices.length !== 1 && [
        h("span", { class: "hint" }, part.label, part.optional && h("small", null, "optional")),
        h(PartControl, {
          key: kind,
          part,
          value: values[index],
          prompt: draft,
          onChange: (value) => choose(kind, values.with(index, value)),
        }),
      ],
  );
  return h(
    Dialog,
    { title: of ? "Goal of this follow-up" : "Goal" },
    h("p", { class: "hint" }, "The judge checks the goal. The policy never sees it."),
    h(
      "ul",
      { class: "rules" },
      goal.length ? rows : h("li", { class: "hint" }, "Without a goal, a run is shown but not judged."),
    ),
    h(
      "div",
      { class: "builder" },
      h("span", { class: "hint" }, "Condition"),
      h(
        Select,
        { label: "Condition", value: kind, onChange: (next) => choose(next, firstValues(next, draft, values[0])) },
        kindGroups(),
      ),
      controls,
    ),
    tool && tool !== draft.tool && h("p", { class: "hint" }, `Adding this also changes the tool to the ${tool}.`),
    h("p", { class: "fault", role: "alert" }, refusal),
    h(
      "div",
      { class: "row end wrap" },
      goal.length > 0 && h(Button, { text: "Add as a later stage", onClick: () => add(true) }),
      h(Button, { text: "Add the condition", look: "primary", onClick: () => add(false) }),
    ),
  );
}
