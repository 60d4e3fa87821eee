// All about one saved prompt: its title, tags and notes, who sees it, its runs and its versions.

import { catalogue, labelOf, most } from "../api/catalogue.js";
import { ask, send, withQuery } from "../api/client.js";
import { goTo } from "../state/address.js";
import { useQuery } from "../state/query.js";
import { libraryChanged } from "../state/shared.js";
import { store, useStore } from "../state/store.js";
import { forgetUnsent, keepUnsent } from "../state/unsent.js";
import { h } from "../view/element.js";
import { Button, Failure } from "../widgets/button.js";
import { Dialog } from "../widgets/dialog.js";
import { download } from "../widgets/downloads.js";
import { Field, Form } from "../widgets/form.js";
import { when } from "../widgets/format.js";
import { openInStudio, rateOf, verdictOf, wordsOf } from "./entry.js";
import { BinButton, LinkButton, Standing } from "./sharing.js";
import { Versions } from "./versions.js";

/** @import { Entry } from "../api/types.js" */

const close = () => goTo("library", { details: null });

/**
 * Only the fields that were typed in are sent, so the others keep what another tab has made of them.
 * @param {{entry: Entry, onSaved: (entry: Entry) => void}} props
 */
function Description({ entry, onSaved }) {
  const { unsent } = useStore("unsent");
  /** @type {Record<string, string>} */
  const saved = { title: entry.document.title, tags: entry.tags.join(", "), notes: entry.notes };
  /** @param {string} name */
  const idOf = (name) => `${entry.id}.${name}`;
  const typed = Object.keys(saved).flatMap((name) => (unsent[idOf(name)] ? [[name, unsent[idOf(name)].text]] : []));
  const isChanged = typed.some(([name, text]) => text !== saved[name]);
  /** @param {string} name */
  const bound = (name) => ({
    value: unsent[idOf(name)]?.text ?? saved[name],
    onInput: (/** @type {{currentTarget: {value: string}}} */ { currentTarget }) =>
      keepUnsent(idOf(name), currentTarget.value),
  });
  const submit = async () => {
    const { tags, ...rest } = Object.fromEntries(typed);
    onSaved(await send("PATCH", `/api/prompts/${entry.id}`, { ...rest, tags: tags?.split(/[,，、]/) }));
    for (const [name, text] of typed) forgetUnsent(idOf(name), text);
    libraryChanged();
  };
  const discard = () => typed.map(([name]) => forgetUnsent(idOf(name)));
  const beside = isChanged && [
    h("span", { class: "wary" }, "Not saved yet. "),
    h(Button, { look: "link", text: "Discard", onClick: discard }),
  ];
  return h(
    Form,
    { action: "Save as a new version", submit, disabled: !isChanged, beside },
    h(Field, { label: "Title", placeholder: entry.title, maxLength: most.title, ...bound("title") }),
    h(Field, { label: "Tags, with commas between them", ...bound("tags") }),
    h(Field, { label: "Notes", multiline: true, maxLength: most.notes, ...bound("notes") }),
  );
}

/** @param {{entry: Entry, runs: Entry[]}} props */
function Runs({ entry, runs }) {
  const { user } = useStore("user");
  const measure = () =>
    ask(withQuery(`/api/prompts/${entry.version}/measure`, store.get().settings), {}).finally(libraryChanged);
  const rows = runs
    .toReversed()
    .map((each) =>
      h(
        "li",
        { key: each.run },
        verdictOf(each),
        h("span", { class: "hint when" }, `${labelOf(each.policy ?? "")} · ${when(each.ran)}`),
        h(Button, { text: "Open", onClick: () => openInStudio(each.ref) }),
        h(LinkButton, { kind: "prompts", work: each, label: "Link to this run" }),
      ),
    );
  return [
    h(
      "div",
      { class: "heading" },
      h("h3", null, "Runs"),
      h("span", { class: "hint" }, entry.rate?.layouts && rateOf(entry)),
      (entry.editable || user.role === "owner") &&
        h(Button, {
          icon: "shuffle",
          text: `Measure on ${catalogue.measured_layouts} layouts`,
          look: "plain",
          disabled: !entry.document.goal.length,
          onClick: measure,
        }),
    ),
    h("ul", { class: "subjects" }, rows.length ? rows : h("li", { class: "hint" }, "It has no saved run.")),
  ];
}

/** @param {{id: string}} props */
export function Details({ id }) {
  const path = `/api/prompts/${encodeURIComponent(id)}`;
  const queries = [
    useQuery(path, { library: true }),
    useQuery(`${path}/versions`, { library: true }),
    useQuery(`${path}/runs`, { library: true }),
  ];
  const [work, versions, runs] = queries.map(({ data }) => data);
  const origin = work?.source_version ?? work?.source;
  const about = /** @type {const} */ ({ kind: "prompts", work });
  return h(
    Dialog,
    { title: work?.title ?? "Prompt", class: "details", onClose: close },
    h(Failure, { error: queries.find(({ error }) => error)?.error, retry: libraryChanged }),
    work && [
      wordsOf(work),
      h(
        "p",
        { class: "hint" },
        `By ${work.author}`,
        work.fork && " · a fork",
        origin && [" of ", h("a", { class: "link", href: `/p/${origin}`, target: "_blank" }, "this prompt")],
      ),
      h(
        "div",
        { class: "row wrap" },
        h(Standing, about),
        h(Button, {
          icon: "download",
          text: "Bundle",
          onClick: () => download(`/api/export?prompt=${work.id}`, "prompt.zip"),
        }),
        h(BinButton, { ...about, onDone: close }),
      ),
      work.editable
        ? h(Description, { entry: work, onSaved: queries[0].replace })
        : work.notes && h("p", { class: "about" }, work.notes),
      runs && h(Runs, { entry: work, runs }),
      versions && [h("h3", null, "Versions"), h(Versions, { versions })],
    ],
  );
}
