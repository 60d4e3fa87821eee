// The strip above the prompt: what VIMA is and things to try, or else a chapter of "How VIMA works".

import { catalogue } from "../api/catalogue.js";
import { untouched } from "../prompt/draft.js";
import { goTo } from "../state/address.js";
import { complain } from "../state/notices.js";
import { useDerived } from "../state/store.js";
import { h } from "../view/element.js";
import { Button } from "../widgets/button.js";
import { Select } from "../widgets/select.js";
import { chapterIn, chapters, closeGuide, openChapter } from "./chapters.js";
import { Tries } from "./tries.js";

const { title, collection } = catalogue.guide;
const LEVELS = chapters.findIndex(({ file }) => file.endsWith("levels.yaml")) + 1;

function Introduction() {
  const level = useDerived(({ draft }) => untouched(draft)?.episodes?.level);
  const [words, link, chapter] = level
    ? [`Level ${level} of VIMA's benchmark tests ${catalogue.levels[level]}.`, chapters[LEVELS - 1].title, LEVELS]
    : ["VIMA is a model that moves a robot arm as your words and pictures say.", title, 1];
  return h(
    "section",
    { class: "introduction", "aria-label": "Introduction" },
    h("p", null, words, " ", h(Button, { look: "link", text: link, onClick: () => openChapter(chapter) })),
    h(Tries, null),
  );
}

/** @param {{number: number}} props */
function Chapter({ number }) {
  const { notes, inspect } = chapters[number - 1];
  const isLast = number === chapters.length;
  const showInspector = () =>
    document.querySelector(".inspector")?.scrollIntoView({ block: "nearest", behavior: "smooth" });
  return h(
    "section",
    { class: "card chapter", "aria-label": title },
    h(
      "div",
      { class: "row wrap" },
      h(Button, { look: "link", text: title, title: "The collection", onClick: () => goTo("library", { collection }) }),
      h(Select, {
        label: "Chapter",
        value: `${number}`,
        options: chapters.map((each, index) => [`${index + 1}`, `${index + 1} of ${chapters.length}: ${each.title}`]),
        onChange: (value) => openChapter(+value).catch(complain),
      }),
    ),
    h(
      "p",
      { role: "status" },
      notes,
      " ",
      inspect && h(Button, { look: "link", text: "Show the inspector", onClick: showInspector }),
    ),
    h(
      "div",
      { class: "row end" },
      h(Button, {
        icon: "left",
        label: "Previous chapter",
        disabled: number < 2,
        onClick: () => openChapter(number - 1),
      }),
      h(Button, {
        look: "plain",
        text: isLast ? "Finish" : "Next",
        onClick: () => (isLast ? closeGuide() : openChapter(number + 1)),
      }),
      h(Button, { icon: "cross", label: "Close the guide", onClick: closeGuide }),
    ),
  );
}

export function Guide() {
  const number = useDerived(({ views }) => chapterIn(views.studio.guide));
  return number ? h(Chapter, { number }) : h(Introduction, null);
}
