// The goal, under the editor.

import { chip } from "../prompt/chips.js";
import { withAdded } from "../prompt/conversation.js";
import { wantedGoal } from "../prompt/draft.js";
import { isQualifier, obstacleTo } from "../prompt/rules.js";
import { edit } from "../state/editing.js";
import { useStore } from "../state/store.js";
import { putOn, showTable } from "../table/scene.js";
import { h } from "../view/element.js";
import { Button } from "../widgets/button.js";
import { openDialog } from "../widgets/dialog.js";
import { GoalDialog } from "./builder.js";
import { describe } from "./words.js";

/** @import { Draft } from "../prompt/draft.js" */

const MAX_SHOWN = 3;

/** @type {(text: string, onClick: () => unknown) => import("../view/element.js").VNode} */
const link = (text, onClick) => h(Button, { look: "link", text, onClick });

/** @param {Draft} draft */
function status(draft) {
  const [goal, obstacle] = [wantedGoal(draft), obstacleTo(withAdded(draft))];
  if (!draft.goal.length) return [h("span", { class: "hint" }, "No goal, so no verdict.")];
  if (!goal.length)
    return [h("span", { class: "hint" }, "The edit dropped the goal."), link("Keep it", () => edit({ ownGoal: true }))];
  if (obstacle && "absent" in obstacle) {
    const putBack = () => {
      showTable();
      putOn(obstacle.absent);
    };
    return [
      h("span", { class: "wary" }, "The goal is on hold: ", chip(obstacle.absent, draft), " is off the table."),
      link("Put it back", putBack),
    ];
  }
  if (obstacle)
    return [
      h("span", { class: "wary" }, `The goal is on hold: it needs the ${obstacle.tool}.`),
      link("Use that", () => edit(obstacle)),
    ];
  const rules = goal.filter((rule) => !isQualifier(rule));
  const shown = rules
    .slice(0, MAX_SHOWN)
    .map((rule, index) => [
      index > 0 && (rules[index - 1] === "then" ? " " : ", "),
      describe(rule, (name) => chip(name, draft)),
    ]);
  return [h("span", { class: "hint" }, "Goal: ", shown, rules.length > MAX_SHOWN && " …")];
}

export function GoalLine() {
  const { draft } = useStore("draft");
  const [words, fix] = status(draft);
  const opens = link(wantedGoal(draft).length ? "Edit the goal" : "Set a goal", () => openDialog(h(GoalDialog, {})));
  return h("div", { class: "goal" }, words, fix, opens);
}
