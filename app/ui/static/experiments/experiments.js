// The Experiments tab: runs prompts on many layouts, with several policies.

import { catalogue, labelOf, most } from "../api/catalogue.js";
import { send, whyItBroke, withQuery } from "../api/client.js";
import { models } from "../api/models.js";
import { LinkButton, Standing } from "../library/sharing.js";
import { withChips } from "../prompt/chips.js";
import { identityOf, promptOf, wantedGoal } from "../prompt/draft.js";
import { goTo } from "../state/address.js";
import { edit } from "../state/editing.js";
import { useQuery } from "../state/query.js";
import { isSignedIn } from "../state/session.js";
import { libraryChanged } from "../state/shared.js";
import { useDerived, useStore } from "../state/store.js";
import { TeachButton } from "../teaching/teaching.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useState } from "../view/hooks.js";
import { AutosavedField } from "../widgets/autosave.js";
import { Button, Failure } from "../widgets/button.js";
import { saveFile } from "../widgets/downloads.js";
import { counted } from "../widgets/format.js";
import { Panel } from "../widgets/panel.js";
import { Select } from "../widgets/select.js";
import { begin, cancel, show } from "./experiment.js";
import { Results } from "./results.js";
import { changeSetup, choosePerturbation, drawsEpisodes, keepSubjects, policiesOf, subjectsOf } from "./setup.js";
import { StoredExperiments } from "./stored.js";

const PAGE = 10;

function Subjects() {
  const state = useStore("setup", "draft");
  const [subjects, { kept }] = [subjectsOf(state), state.setup];
  const rows = subjects.map((draft) => {
    const isKept = kept.includes(draft);
    const keepGoal = () =>
      isKept
        ? changeSetup({ kept: kept.map((each) => (each === draft ? { ...each, ownGoal: true } : each)) })
        : edit({ ownGoal: true });
    const dropped =
      draft.goal.length > wantedGoal(draft).length &&
      h(Button, { look: "link", text: "Keep the example's goal", onClick: keepGoal });
    const note = drawsEpisodes(subjects)
      ? "Each layout is a new episode of its task."
      : !promptOf(draft).goal.length && ["It has no goal, so it gets no success rate. ", dropped];
    const keep = () => {
      keepSubjects();
      goTo("studio");
    };
    const action = isKept
      ? h(Button, {
          icon: "trash",
          label: "Remove from the experiment",
          onClick: () => changeSetup({ kept: kept.filter((each) => each !== draft) }),
        })
      : h(Button, {
          icon: "plus",
          text: "Keep, and write another",
          disabled: subjects.length >= most.prompts,
          onClick: keep,
        });
    return h(
      "li",
      { key: identityOf(draft) },
      h("span", { class: "words" }, withChips(draft.text, draft)),
      h("span", { class: "hint" }, note),
      action,
    );
  });
  return h(
    "ul",
    { class: "subjects" },
    rows.length ? rows : h("li", { class: "hint" }, "Write a prompt in the Studio tab first."),
  );
}

function Perturbation() {
  const { perturb } = useStore("setup").setup;
  const kinds = Object.entries(catalogue.perturbations).map(([name, { label }]) => [name, label]);
  return h(
    "div",
    { class: "row wrap" },
    h(Select, {
      label: "Make it harder",
      value: perturb?.name ?? "",
      options: [["", perturb ? "Nothing harder" : "Make it harder…"], ...kinds],
      onChange: choosePerturbation,
    }),
    perturb &&
      h("input", {
        class: "field values",
        "aria-label": "Values",
        title: "Each layout is run with each of these",
        value: perturb.values,
        onInput: ({ currentTarget }) => changeSetup({ perturb: { ...perturb, values: currentTarget.value } }),
      }),
  );
}

function Setup() {
  const state = useStore("setup", "settings", "experiment");
  const [policies, { experiment }] = [policiesOf(state), state];
  const [refusal, setRefusal] = useState("");
  const isRunning = experiment?.busy === "running";
  const tryToBegin = () => {
    try {
      setRefusal("");
      begin();
    } catch (error) {
      setRefusal(whyItBroke(error));
    }
  };
  const boxes = models.policies.map((name) => {
    const onChange = () =>
      changeSetup({ policies: models.policies.filter((each) => policies.includes(each) !== (each === name)) });
    return h(
      "label",
      { class: "row" },
      h("input", { type: "checkbox", checked: policies.includes(name), onChange }),
      labelOf(name),
    );
  });
  const layouts = h("input", {
    class: "field",
    type: "number",
    min: 1,
    max: most.layouts,
    value: state.setup.layouts,
    onInput: ({ currentTarget }) => changeSetup({ layouts: currentTarget.value }),
  });
  const fault = refusal || experiment?.error;
  return h(
    "section",
    { class: "card", "aria-label": "Experiment" },
    h("div", { class: "heading" }, h("h2", null, "Prompts")),
    h(Subjects, null),
    h(
      "div",
      { class: "row setup" },
      h("label", { class: "row" }, "Layouts", layouts),
      h("div", { class: "row wrap", role: "group", "aria-label": "Policies" }, boxes),
      h(Perturbation, null),
      isRunning
        ? h(Button, { icon: "stop", text: "Cancel", look: "plain", onClick: cancel })
        : h(Button, { icon: "play", text: "Start", look: "primary", onClick: tryToBegin }),
      !isRunning && h(TeachButton, { look: "plain", text: "Teach…", title: "Teach the policy these prompts" }),
      isRunning && h("progress", { "aria-label": "Progress", max: experiment.total, value: experiment.cells.length }),
      fault && h("span", { class: "fault", role: "alert" }, fault),
    ),
  );
}

function Outcome() {
  const { experiment: held, reconnections } = useStore("experiment", "reconnections");
  const id = useDerived(({ views, experiment }) =>
    experiment?.busy === "running" ? experiment.id : views.experiments.experiment,
  );
  const query = useQuery(id && `/api/experiments/${encodeURIComponent(id)}`, { library: true });
  /** @type {import("../api/types.js").StoredExperiment | undefined} */
  const work = query.data;
  const experiment = held && (!id || held.id === id) ? held : null;
  useLayoutEffect(() => {
    if (work && (!experiment || (!experiment.busy && experiment.cells.length < work.done))) show(work);
  }, [work, reconnections, !experiment]);

  const { cells = [], total = 0, busy = false } = experiment ?? {};
  const isPartial = !busy && cells.length < total;
  const progress =
    busy || isPartial
      ? `${isPartial ? "Stopped after " : ""}${cells.length} of ${counted(total, "run")}`
      : `Finished ${counted(total, "run")}`;
  const csv = () =>
    saveFile(
      new Blob(
        cells.map((cell) => cell.csv),
        { type: "text/csv" },
      ),
      "experiment.csv",
    );
  const controls = [
    work && !work.deleted && h(LinkButton, { kind: "experiments", work, text: "Share" }),
    h(Button, { icon: "download", text: "CSV", disabled: Boolean(busy) || !cells.length, onClick: csv }),
  ];
  /** @param {string} title */
  const rename = async (title) => {
    query.replace(await send("PATCH", `/api/experiments/${id}`, { title }));
    libraryChanged();
  };
  const name = work?.editable
    ? h(AutosavedField, {
        key: work.id,
        id: `${work.id}.title`,
        label: "Experiment title",
        class: "name",
        maxLength: most.title,
        saved: work.title,
        save: rename,
      })
    : work && h("span", { class: "name" }, work.title);
  const hint =
    id || busy
      ? "One moment…"
      : "Press Start. Each run appears here as a picture of how it left the table; click one to look inside it.";
  return h(
    Panel,
    { title: "Results", controls },
    h(Failure, query),
    h(
      "div",
      { class: "row wrap naming" },
      name,
      experiment && cells.length > 0 && h("span", { class: "hint", role: "status" }, progress),
      work?.editable &&
        isPartial &&
        h(Button, { look: "plain", icon: "play", text: "Run the rest", onClick: () => show(work, true) }),
      work && h(Standing, { kind: "experiments", work }),
    ),
    experiment && cells.length ? h(Results, { experiment }) : !query.error && h("p", { class: "empty" }, hint),
  );
}

function Earlier() {
  const { user } = useStore("user");
  const [limit, setLimit] = useState(PAGE);
  const query = useQuery(
    withQuery("/api/experiments", { within: isSignedIn(user) ? "mine" : "all", limit: limit + 1 }),
    { library: true },
  );
  const found = query.last ?? [];
  const more =
    found.length > limit &&
    h(Button, { text: "More experiments", look: "plain", onClick: () => setLimit(limit + PAGE) });
  return [
    h(Failure, query),
    h(StoredExperiments, {
      title: isSignedIn(user) ? "Your experiments" : "Published experiments",
      experiments: found.slice(0, limit),
      more,
    }),
  ];
}

export const Experiments = () => h("div", { class: "stack" }, h(Setup, null), h(Outcome, null), h(Earlier, null));
