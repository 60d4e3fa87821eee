// A prompt's versions, what each changed, and the way back.

import { ask } from "../api/client.js";
import { entries } from "../api/json.js";
import { marked } from "../prompt/chips.js";
import { fromDocument } from "../prompt/document.js";
import { useQuery } from "../state/query.js";
import { libraryChanged } from "../state/shared.js";
import { h } from "../view/element.js";
import { useState } from "../view/hooks.js";
import { Button, Failure } from "../widgets/button.js";
import { listed, when } from "../widgets/format.js";
import { coverOf, openInStudio } from "./entry.js";
import { LinkButton } from "./sharing.js";

/** @import { Entry } from "../api/types.js" */

/** @param {{pair: Entry[]}} props */
function Difference({ pair }) {
  const query = useQuery(`/api/prompts/${pair[0].version}/diff/${pair[1].version}`);
  if (!query.data) return h(Failure, query);
  const { texts, titles, notes, differs_in, objects } = query.data;
  const sides = pair.map((entry, own) =>
    h(
      "div",
      { class: `stack ${own ? "after" : "before"}` },
      h("h3", null, `Version ${entry.number}`),
      differs_in.includes("title") && h("b", null, marked(titles[own])),
      h("p", { class: "words" }, marked(texts[own], fromDocument(entry.document))),
      differs_in.includes("table") && coverOf(entry),
      differs_in.includes("notes") && h("p", { class: "about" }, marked(notes[own])),
      differs_in.includes("tags") &&
        h(
          "p",
          { class: "row wrap" },
          entry.tags.map((tag) => h(pair[1 - own].tags.includes(tag) ? "span" : "mark", { class: "pill" }, tag)),
        ),
    ),
  );
  const fates = entries(objects).map(([name, fate]) => ` ${name} was ${fate}.`);
  return h(
    "div",
    { class: "diff stack" },
    h(
      "p",
      { class: "hint" },
      differs_in.length ? `They differ in ${listed(differs_in)}.` : "They are the same.",
      fates,
    ),
    h("div", { class: "columns" }, sides),
  );
}

/** @param {{versions: Entry[]}} props */
export function Versions({ versions }) {
  const newest = versions.at(-1)?.version;
  /** A new version unfolds by itself. */
  const [choice, choose] = useState({ newest, open: newest });
  const open = choice.newest === newest ? choice.open : newest;
  const rows = versions.toReversed().map((entry) => {
    const { version, number, parent, latest } = entry;
    const earlier = versions.find((each) => each.number === number - 1);
    /** @param {Event} event */
    const onClick = (event) => {
      event.preventDefault();
      choose({ newest, open: open === version ? "" : version });
    };
    const facts = [
      !entry.curated && when(entry.edited),
      parent && parent !== number - 1 && `from version ${parent}`,
      latest && "latest",
    ];
    const revert = () => ask(`/api/prompts/${version}/revert`, {}).finally(libraryChanged);
    return h(
      "details",
      { key: version, open: open === version },
      h(
        "summary",
        { onClick },
        h("b", null, `Version ${number}`),
        h("span", { class: "hint" }, ` ${facts.filter(Boolean).join(" · ")}`),
      ),
      open === version && [
        earlier && h(Difference, { pair: [earlier, entry] }),
        h(
          "div",
          { class: "row wrap" },
          h(Button, { text: "Open", look: "plain", onClick: () => openInStudio(entry.ref) }),
          entry.editable &&
            !latest &&
            h(Button, { icon: "undo", text: "Go back to this", look: "plain", onClick: revert }),
          h(LinkButton, { kind: "prompts", work: { ...entry, ref: version }, text: "Link to this version" }),
        ),
      ],
    );
  });
  return h("div", { class: "versions" }, rows);
}
