// The Library tab: the search, the collections, and the gallery of prompts.

import { send, withQuery } from "../api/client.js";
import { StoredExperiments } from "../experiments/stored.js";
import { goTo } from "../state/address.js";
import { tell } from "../state/notices.js";
import { useQuery } from "../state/query.js";
import { libraryChanged } from "../state/shared.js";
import { useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useState } from "../view/hooks.js";
import { Button, Failure } from "../widgets/button.js";
import { closeDialog, Dialog, openDialog } from "../widgets/dialog.js";
import { counted } from "../widgets/format.js";
import { CollectionTile, PromptCard } from "./cards.js";
import { OpenCollection } from "./collection.js";
import { Details } from "./details.js";
import { usePreviews } from "./previews.js";
import { clearSearch, FILTERS, SearchBar } from "./search.js";

/** @import { Collection, Entry, Work } from "../api/types.js" */

const [PAGE, ALBUMS, TYPING_MS] = [24, 7, 120];

/** @type {Record<string, string>} */
const EMPTY = {
  all: "There is nothing here yet.",
  mine: "You have saved nothing yet. Run a prompt in the Studio tab, and press Save.",
  featured: "Nothing is featured yet. Curators feature what is published.",
  bin: "The bin is empty.",
};

function EmptyBin() {
  const onClick = async () => {
    const count = await send("DELETE", "/api/bin").finally(libraryChanged);
    closeDialog();
    tell(`Deleted ${counted(count, "item")} for good.`);
  };
  return h(
    Dialog,
    { title: "Empty the bin?" },
    h(
      "p",
      null,
      "All that is in it goes for good, with its versions, runs and links. What comes with the studio stays, so that it can be restored.",
    ),
    h("div", { class: "row end" }, h(Button, { text: "Delete for good", look: "primary", onClick })),
  );
}

function Gallery() {
  const view = useStore("views").views.library;
  const { within = "all", text } = view;
  const page = Math.max(Math.trunc(+view.page) || 1, 1);
  const filters = Object.fromEntries(FILTERS.map((name) => [name, view[name]]));
  const [albumLimit, setAlbumLimit] = useState(ALBUMS);
  // Collections and experiments are found by their words alone.
  const listsOthers = page === 1 && FILTERS.every((name) => name === "text" || !view[name]);
  const listsExperiments = listsOthers && (within === "bin" || Boolean(text));
  const options = { library: true, delay: Object.values(filters).some(Boolean) ? TYPING_MS : 0 };
  const queries = [
    useQuery(withQuery("/api/prompts", { ...filters, within, offset: (page - 1) * PAGE, limit: PAGE + 1 }), options),
    useQuery(listsOthers && withQuery("/api/collections", { text, within, items: 1, limit: albumLimit + 1 }), options),
    useQuery(listsExperiments && withQuery("/api/experiments", { text, within, limit: PAGE }), options),
  ];
  usePreviews(queries[0].retry);
  /** @type {Entry[]} */
  const prompts = queries[0].last ?? [];
  /** @type {Collection[]} */
  const albums = (listsOthers && queries[1].last) || [];
  const experiments = (listsExperiments && queries[2].last) || [];
  /** @type {Work[]} */
  const all = [...prompts, ...albums, ...experiments];
  const isFiltered = Object.values(filters).some(Boolean);

  /** @type {(by: number, words: string, disabled: boolean) => any} */
  const turn = (by, words, disabled) => {
    const onClick = () => {
      goTo("library", { page: page + by > 1 ? page + by : null });
      scrollTo(0, 0);
    };
    return h(Button, { text: words, look: "plain", disabled, onClick });
  };
  const nothing = isFiltered
    ? ["Nothing matches. ", h(Button, { look: "link", text: "Clear the search", onClick: clearSearch })]
    : EMPTY[within];
  return [
    h(SearchBar, null),
    h(Failure, { error: queries.find(({ error }) => error)?.error, retry: libraryChanged }),
    h(
      "div",
      { class: "albums" },
      albums.slice(0, albumLimit).map((collection) => h(CollectionTile, { key: collection.id, collection })),
      albums.length > albumLimit &&
        h(Button, { text: "More collections", look: "plain", onClick: () => setAlbumLimit(albumLimit + 4 * ALBUMS) }),
    ),
    h(StoredExperiments, { title: "Experiments", experiments }),
    h(
      "div",
      { class: "shelf", "aria-busy": !queries[0].data },
      prompts.slice(0, PAGE).map((entry) => h(PromptCard, { key: entry.id, entry })),
    ),
    h(
      "div",
      { class: "shelf-end row" },
      queries[0].data && !all.length && h("p", { class: "empty" }, nothing),
      (page > 1 || prompts.length > PAGE) && [
        turn(-1, "Previous", page === 1),
        h("span", { class: "hint" }, `Page ${page}`),
        turn(1, "Next", prompts.length <= PAGE),
      ],
      within === "bin" &&
        !isFiltered &&
        all.some(({ deleted, curated }) => deleted && !curated) &&
        h(Button, {
          icon: "trash",
          text: "Empty the bin",
          look: "plain",
          onClick: () => openDialog(h(EmptyBin, null)),
        }),
    ),
  ];
}

export function Library() {
  const { collection, details } = useStore("views").views.library;
  return h(
    "section",
    { class: "library stack", "aria-label": "Library" },
    collection ? h(OpenCollection, { key: collection, id: collection }) : h(Gallery, null),
    details && h(Details, { key: details, id: details }),
  );
}
