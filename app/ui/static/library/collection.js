// An open collection, in which it is arranged, shared and handed out.

import { labelOf, most } from "../api/catalogue.js";
import { send } from "../api/client.js";
import { goTo } from "../state/address.js";
import { useQuery } from "../state/query.js";
import { libraryChanged } from "../state/shared.js";
import { h } from "../view/element.js";
import { useRef } from "../view/hooks.js";
import { AutosavedField } from "../widgets/autosave.js";
import { Button, Failure } from "../widgets/button.js";
import { closeDialog, Dialog, openDialog } from "../widgets/dialog.js";
import { download } from "../widgets/downloads.js";
import { when } from "../widgets/format.js";
import { icon } from "../widgets/icons.js";
import { coverOf, openInStudio, verdictOf, wordsOf } from "./entry.js";
import { usePreviews } from "./previews.js";
import { rivalsIn, SideBySide } from "./rivals.js";
import { BinButton, LinkButton, RestoreButton, Standing, setStanding } from "./sharing.js";

/** @import { Collection, Entry } from "../api/types.js" */
/** @typedef {(changes: object) => Promise<void>} Change */

const close = () => goTo("library", { collection: null });

/** @param {{version: Entry, pinned: string | null, pin: (run: string | null) => unknown}} props */
function RunsToPin({ version, pinned, pin }) {
  const runs = useQuery(`/api/prompts/${version.version}/runs`);
  const rows = /** @type {Entry[]} */ (runs.data ?? []).toReversed().map((each) =>
    h(
      "li",
      { key: each.run },
      wordsOf(each),
      h("span", { class: "hint" }, `Version ${each.number} · ${labelOf(each.policy ?? "")} · ${when(each.ran)}`),
      verdictOf(each),
      h(Button, {
        text: each.run === pinned ? "Pinned" : "Pin",
        look: "plain",
        disabled: each.run === pinned,
        onClick: () => pin(each.run),
      }),
    ),
  );
  return [runs.error && h("li", null, h(Failure, runs)), rows];
}

/**
 * Versions that share their runs have the same first one, and are listed once.
 * @param {{item: Entry, change: Change}} props
 */
function PinDialog({ item, change }) {
  const versions = useQuery(`/api/prompts/${item.ref}/versions`);
  const withRuns = new Map(
    /** @type {Entry[]} */ (versions.data ?? []).filter(({ run }) => run).map((each) => [each.run, each]),
  );
  /** @param {string | null} run */
  const pin = (run) => change({ pin: { [item.id]: run } }).then(closeDialog);
  const lists = [...withRuns.values()]
    .toReversed()
    .map((version) => h(RunsToPin, { key: version.version, version, pinned: item.run, pin }));
  return h(Dialog, { title: "Pin a run" }, h(Failure, versions), h("ul", { class: "subjects" }, lists));
}

/** @param {{collection: Collection, index: number, change: Change}} props */
function Item({ collection: { items, editable, visibility }, index, change }) {
  const item = items[index];
  /** @type {(by: number, way: "up" | "down") => any} */
  const shift = (by, way) => {
    const other = items[index + by]?.id;
    return h(Button, {
      icon: way,
      label: `Move ${item.title} ${way}`,
      disabled: !other,
      onClick: () => change({ order: by < 0 ? [item.id, other] : [other, item.id] }),
    });
  };
  const reveal = () => setStanding("prompts", item, { visibility: visibility === "public" ? "public" : "link" });
  return h(
    "li",
    null,
    h("span", { class: "number" }, index + 1),
    h(
      Button,
      { look: "bare", class: "opens", title: "Open in the studio", onClick: () => openInStudio(item.ref) },
      coverOf(item),
      h("span", null, h("span", { class: "name" }, item.title), wordsOf(item)),
    ),
    verdictOf(item),
    editable &&
      h(
        "span",
        { class: "row" },
        item.run &&
          h(Button, {
            text: "Pinned run",
            title: "Pin another run",
            onClick: () => openDialog(h(PinDialog, { item, change })),
          }),
        shift(-1, "up"),
        shift(1, "down"),
        h(Button, { icon: "cross", label: `Take ${item.title} out`, onClick: () => change({ remove: [item.id] }) }),
      ),
    item.hidden &&
      h(
        "p",
        { class: "wary row hidden" },
        icon("hidden"),
        h(
          "span",
          null,
          item.hidden,
          " ",
          item.editable && h(Button, { look: "link", text: "Share it too", onClick: reveal }),
        ),
      ),
  );
}

/** @param {{id: string}} props */
export function OpenCollection({ id }) {
  const path = `/api/collections/${encodeURIComponent(id)}`;
  const query = useQuery(path, { library: true });
  usePreviews(query.retry, Boolean(query.data?.curated));
  /** Changes go one at a time, so that their answers come in order. */
  const queue = useRef(Promise.resolve());
  /** @type {Change} */
  const change = (changes) => {
    const sent = queue.current.then(async () => {
      query.replace(await send("PATCH", path, changes));
      libraryChanged();
    });
    queue.current = sent.catch(() => {});
    return sent;
  };
  const back = h(Button, { icon: "left", label: "Back to the library", onClick: close });
  /** @type {Collection | undefined} */
  const work = query.data;
  if (!work)
    return h("section", { class: "card collection stack" }, h("div", { class: "row" }, back, h(Failure, query)));

  const { title, notes, items, editable } = work;
  const about = /** @type {const} */ ({ kind: "collections", work });
  /** @type {(text: string, hint: string, from: string, name: string) => any} */
  const file = (text, hint, from, name) =>
    h(Button, { icon: "download", text, title: hint, onClick: () => download(from, name) });
  const name = editable
    ? h(AutosavedField, {
        id: `${id}.title`,
        label: "Collection title",
        class: "name",
        maxLength: most.title,
        saved: title,
        save: (text) => change({ title: text }),
      })
    : h("h2", { class: "name" }, title);
  const description = editable
    ? h(AutosavedField, {
        id: `${id}.notes`,
        label: "Collection notes",
        class: "about",
        placeholder: "What is it about?",
        multiline: true,
        maxLength: most.notes,
        saved: notes,
        save: (text, was) => change({ notes: text, was_notes: was }),
      })
    : h("p", { class: "about" }, notes);
  const rows = items.map((item, index) => h(Item, { key: item.id, collection: work, index, change }));
  return h(
    "section",
    { class: "card collection stack", "aria-label": title },
    h("div", { class: "row" }, back, name),
    description,
    h(Failure, query),
    h(
      "div",
      { class: "row wrap" },
      h("a", { class: "button primary", href: `/c/${id}`, target: "_blank" }, "Present"),
      h(LinkButton, { ...about, text: "Copy link" }),
      file("Offline copy", "One HTML file, with its videos", `/c/${id}?offline=true`, "collection.html"),
      file("Site", "A static site, with videos, detections and attention", `${path}/site.zip`, "site.zip"),
      file("Bundle", "To import into another library", `/api/export?collection=${id}`, "collection.zip"),
      h(Standing, about),
      work.deleted ? h(RestoreButton, about) : h(BinButton, { ...about, onDone: close }),
    ),
    rivalsIn(items).map((runs) => h(SideBySide, { key: runs[0].id, runs })),
    h(
      "ol",
      { class: "subjects" },
      rows.length ? rows : h("li", { class: "hint" }, "It is empty. Add prompts with the plus on their cards."),
    ),
  );
}
