// Teaches the policy the prompts of the experiment's list, and shows what came of each teaching.

import { ask, send } from "../api/client.js";
import { models } from "../api/models.js";
import { keepSubjects, subjectsOf } from "../experiments/setup.js";
import { withChips } from "../prompt/chips.js";
import { documentOf, identityOf } from "../prompt/draft.js";
import { goTo } from "../state/address.js";
import { tell } from "../state/notices.js";
import { useQuery } from "../state/query.js";
import { isSignedIn } from "../state/session.js";
import { store, useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useState } from "../view/hooks.js";
import { Button, Failure } from "../widgets/button.js";
import { closeDialog, Dialog, openDialog } from "../widgets/dialog.js";
import { Field, Form } from "../widgets/form.js";
import { percent } from "../widgets/format.js";
import { icon } from "../widgets/icons.js";

/** @typedef {{name: string, before: number, after: number, episodes: number}} Change */
/**
 * @typedef {{name: string, policy: string, lessons: string[], error: string | null,
 *   stage: {doing: string, done: number, total: number} | null,
 *   report: {lessons: Change[], tasks: Change[]} | null}} Teaching
 */

const PATH = "/api/teachings";
const POLL_MS = 1000;

/** @param {Change[]} tasks */
function together(tasks) {
  /** @param {"before" | "after" | "episodes"} key */
  const sum = (key) => tasks.reduce((total, task) => total + task[key], 0);
  return { name: `The ${tasks.length} tasks`, before: sum("before"), after: sum("after"), episodes: sum("episodes") };
}

/** @param {Change} change */
function row({ name, before, after, episodes }) {
  /** @type {(count: number, kind?: string) => any} */
  const cell = (count, kind) =>
    h("td", { class: kind }, h("b", null, percent(count / episodes)), h("span", { class: "hint" }, ` of ${episodes}`));
  const kind = after > before ? "better" : after < before ? "worse" : undefined;
  return h("tr", null, h("th", { scope: "row" }, name), cell(before), cell(after, kind));
}

/** @param {{teaching: Teaching, changed: () => void}} props */
function Taught({ teaching: { name, policy, lessons, stage, report, error }, changed }) {
  const [asks, setAsks] = useState(false);
  const remove = async () => {
    await send("DELETE", `${PATH}/${name}`);
    models.policies = models.policies.filter((each) => each !== policy);
    const { settings, setup } = store.get();
    store.set({
      settings: { ...settings, ...(settings.policy === policy && { policy: models.default.policy }) },
      setup: { ...setup, policies: setup.policies?.filter((each) => each !== policy) ?? null },
    });
    changed();
  };
  const use = () => {
    store.set({ settings: { ...store.get().settings, policy } });
    closeDialog();
    goTo("studio");
    tell(`The policy is now ${policy}.`);
  };
  const controls = asks
    ? [
        h(Button, { look: "plain", icon: "trash", text: "Delete for good", onClick: remove }),
        h(Button, { text: "Keep", onClick: () => setAsks(false) }),
      ]
    : report
      ? [
          h(Button, { look: "primary", text: "Use it", onClick: use }),
          h(
            "a",
            { class: "button quiet square", href: `${PATH}/${name}/checkpoint`, "aria-label": "Download" },
            icon("download"),
          ),
          h(Button, { icon: "trash", label: "Delete", onClick: () => setAsks(true) }),
        ]
      : h(Button, { look: "plain", text: stage ? "Cancel" : "Dismiss", onClick: remove });
  return h(
    "li",
    { key: name },
    h("div", { class: "row wrap" }, h("h3", null, name), controls),
    !report && h("p", { class: "hint" }, lessons.join(" · ")),
    stage && h("label", { role: "status" }, `${stage.doing}…`, h("progress", { max: stage.total, value: stage.done })),
    error && h("p", { class: "fault", role: "alert" }, error),
    report &&
      h(
        "table",
        null,
        h(
          "tr",
          null,
          ["On fresh layouts", "Before", "After"].map((words) => h("th", { scope: "col", class: "hint" }, words)),
        ),
        [...report.lessons, together(report.tasks)].map(row),
      ),
  );
}

function Teach() {
  const state = useStore("setup", "draft", "settings");
  const subjects = subjectsOf(state);
  const query = useQuery(PATH);
  /** @type {Teaching[]} */
  const teachings = query.data ?? [];
  const isBusy = teachings.some(({ stage }) => stage);
  useLayoutEffect(() => {
    const added = teachings.filter(({ report, policy }) => report && !models.policies.includes(policy));
    models.policies = [...models.policies, ...added.map(({ policy }) => policy)];
    if (added.length) store.set({ settings: { ...store.get().settings } }); // the lists of policies are drawn again
    const timer = isBusy ? setTimeout(query.retry, POLL_MS) : undefined;
    return () => clearTimeout(timer);
  }, [query.data]);
  /** @type {(values: Record<string, string>, form: HTMLFormElement) => Promise<void>} */
  const submit = async ({ name }, form) => {
    const own = name.trim().toLowerCase().replaceAll(/\s+/g, "-");
    await ask(PATH, { name: own, prompts: subjects.map(documentOf), policy: state.settings.policy });
    form.reset();
    query.retry();
  };
  const another = () => {
    keepSubjects();
    closeDialog();
    goTo("studio");
  };
  return h(
    Dialog,
    { title: "Teach the policy", class: "teaching" },
    h(
      "p",
      { class: "hint" },
      `A copy of ${state.settings.policy} learns that these words ask for their goals. It takes a few minutes, and goes on`,
      " if you close this. Everyone on this server can choose the result.",
    ),
    h(
      "ul",
      { class: "subjects" },
      subjects.map((draft) =>
        h(
          "li",
          { key: identityOf(draft) },
          h("span", { class: "words" }, withChips(draft.text, draft)),
          !documentOf(draft).goal?.length && h("span", { class: "fault" }, "It needs a goal, or a demonstration."),
        ),
      ),
    ),
    h(
      Form,
      {
        action: "Teach",
        submit,
        disabled: isBusy || !subjects.length,
        beside: h(Button, { icon: "plus", text: "Keep, and write another", onClick: another }),
      },
      h(Field, { label: "Name of the new policy", name: "name", required: true, maxLength: 40, autofocus: true }),
    ),
    h(Failure, query),
    h(
      "ul",
      { class: "taught" },
      teachings.map((teaching) => h(Taught, { key: teaching.name, teaching, changed: query.retry })),
    ),
  );
}

/** @param {import("../widgets/button.js").ButtonProps} look */
export function TeachButton(look) {
  const { user, settings } = useStore("user", "settings");
  const isOffered = isSignedIn(user) && !models.unteachable.includes(settings.policy);
  return isOffered && h(Button, { ...look, onClick: () => openDialog(h(Teach, null)) });
}
