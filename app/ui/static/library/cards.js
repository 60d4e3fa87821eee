// A saved prompt, and a collection, in the gallery.

import { goTo } from "../state/address.js";
import { isSignedIn } from "../state/session.js";
import { useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useRef } from "../view/hooks.js";
import { Button } from "../widgets/button.js";
import { openDialog } from "../widgets/dialog.js";
import { counted, day } from "../widgets/format.js";
import { Collect } from "./collect.js";
import { coverOf, openInStudio, rateOf, verdictOf, wordsOf } from "./entry.js";
import { LinkButton, RestoreButton, standingMark } from "./sharing.js";

/** @import { Collection, Entry, Work } from "../api/types.js" */

/** @param {Work} work */
const stays = ({ deleted, curated }) =>
  deleted && curated && h("p", { class: "hint" }, "It comes with the studio, so emptying the bin leaves it here.");

/** @param {{entry: Entry}} props */
export function PromptCard({ entry }) {
  const { user } = useStore("user");
  const { ref, title, tags, author, video } = entry;
  const film = useRef(/** @type {HTMLVideoElement | null} */ (null));
  const [play, pause] = [() => film.current?.play().catch(() => {}), () => film.current?.pause()];
  /** @type {(name: string, value: string, look: "pill" | "bare") => any} */
  const filter = (name, value, look) =>
    h(Button, {
      look,
      class: name,
      text: value,
      title: `Show all with the ${name} ${value}`,
      onClick: () => goTo("library", { [name]: value, page: null }),
    });
  const actions = entry.deleted
    ? h(RestoreButton, { kind: "prompts", work: entry })
    : [
        isSignedIn(user) &&
          h(Button, { icon: "plus", label: "Add to a collection", onClick: () => openDialog(h(Collect, { entry })) }),
        h(Button, { icon: "fork", label: "Fork", onClick: () => openInStudio(ref, { fork: true }) }),
        h(LinkButton, { kind: "prompts", work: entry }),
        h(Button, {
          icon: "more",
          label: "Details and versions",
          onClick: () => goTo("library", { details: entry.id }),
        }),
      ];
  return h(
    "article",
    { class: "card entry", "aria-label": title },
    h(
      Button,
      {
        look: "bare",
        class: "opens",
        title: "Open in the studio",
        onClick: () => openInStudio(ref),
        onPointerEnter: play,
        onFocus: play,
        onPointerLeave: pause,
        onBlur: pause,
      },
      coverOf(
        entry,
        video && h("video", { ref: film, src: video, preload: "none", loop: true, muted: true, playsinline: true }),
      ),
      h("span", { class: "name" }, title),
      wordsOf(entry),
    ),
    h("div", { class: "facts" }, verdictOf(entry), h("span", { class: "hint" }, rateOf(entry))),
    tags.length > 0 &&
      h(
        "div",
        { class: "row wrap" },
        tags.map((tag) => filter("tag", tag, "pill")),
      ),
    stays(entry),
    h(
      "div",
      { class: "facts" },
      h(
        "span",
        { class: "by hint" },
        standingMark(entry),
        filter("author", author, "bare"),
        !entry.curated && h("span", null, entry.fork && "a fork · ", day(entry.edited)),
      ),
      h("span", { class: "row actions" }, actions),
    ),
  );
}

/** @param {{collection: Collection}} props */
export function CollectionTile({ collection }) {
  const { id, title, count, author, items, deleted } = collection;
  const content = [
    coverOf(items[0]),
    h("span", { class: "name" }, title),
    h("span", { class: "by hint" }, standingMark(collection), `${counted(count, "prompt")} · ${author}`),
  ];
  if (deleted)
    return h(
      "div",
      { class: "card album" },
      content,
      stays(collection),
      h(RestoreButton, { kind: "collections", work: collection }),
    );
  return h(
    Button,
    {
      look: "bare",
      class: "card album",
      label: `The collection ${title}`,
      onClick: () => goTo("library", { collection: id }),
    },
    content,
  );
}
