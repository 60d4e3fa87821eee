// The choice of what to begin with.

import { catalogue } from "../api/catalogue.js";
import { untouched } from "../prompt/draft.js";
import { spelt } from "../prompt/text.js";
import { complain } from "../state/notices.js";
import { newestFirst } from "../state/shared.js";
import { useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { Button } from "../widgets/button.js";
import { day, shortened } from "../widgets/format.js";
import { optionGroup, Select } from "../widgets/select.js";
import { loadBlank, loadExample, loadWording, openUnsaved } from "./opening.js";

function Wordings() {
  const { draft, unsavedDrafts } = useStore("draft", "unsavedDrafts");
  /** @param {boolean} fails */
  const examples = (fails) => Object.entries(catalogue.writing).filter(([name]) => name.startsWith("fails") === fails);
  const drafts = newestFirst(unsavedDrafts)
    .filter(([id]) => id !== draft.id)
    .map(([id, each]) => [
      id,
      `${day(each.time)}: ${shortened(each.draft.title || spelt(each.draft) || "A table", 60)}`,
    ]);
  /** @param {string} value */
  const onChange = (value) =>
    (value in unsavedDrafts ? openUnsaved(unsavedDrafts[value].draft) : loadWording(value)).catch(complain);
  return h(
    Select,
    { label: "Wording example", placeholder: "In your own words…", value: untouched(draft)?.wording ?? "", onChange },
    optionGroup("It understands", examples(false)),
    optionGroup("It fails at", examples(true)),
    optionGroup("Your unsaved drafts", drafts),
  );
}

function Tasks() {
  const { draft } = useStore("draft");
  const shown = untouched(draft)?.episodes;
  const { tasks } = catalogue;
  /** @param {string} name */
  const pickTask = (name) => {
    const { levels } = tasks.find(({ task }) => task === name) ?? tasks[0];
    const level = levels.find((each) => each === draft.template?.episodes?.level) ?? levels[0];
    return loadExample({ task: name, level }).catch(complain);
  };
  /** A level that the task lacks brings the first task that has it. */
  const pills = Object.entries(catalogue.levels).map(([level, meaning]) => {
    const able = tasks.filter(({ levels }) => levels.includes(level));
    const { task } = able.find((each) => each.task === shown?.task) ?? able[0];
    const about = {
      label: `${level} ${meaning}`,
      title: `${level}: ${meaning}`,
      "aria-pressed": shown?.level === level,
    };
    return h(Button, { look: "pill", text: level, ...about, onClick: () => loadExample({ task, level }) });
  });
  const options = tasks.map(({ task, number, title }) => [task, `${number}. ${title}`]);
  return [
    h(Select, {
      label: "Example",
      placeholder: "Choose a task…",
      value: shown?.task ?? "",
      options,
      onChange: pickTask,
    }),
    pills,
  ];
}

export const Examples = () =>
  h(
    "div",
    { class: "examples", role: "group", "aria-label": "Examples" },
    h(Wordings, null),
    h(Tasks, null),
    h(Button, { icon: "blank", text: "Blank", title: "Start with no words and an empty table", onClick: loadBlank }),
  );
