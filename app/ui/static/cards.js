// A saved prompt in the gallery.

import { signedIn } from "./catalogue.js";
import { collect } from "./collect.js";
import { showDetails } from "./details.js";
import { button, html } from "./dom.js";
import { cover, openInStudio, rateOf, verdictOf, when, wordsOf } from "./saved.js";
import { linkButton, restoreButton, standingMark } from "./standing.js";

/** `narrow` takes a field of the search and its value. */
export function promptCard(entry, narrow) {
  const { id, title, tags, author, video, deleted } = entry;
  const film = video && html("video", { src: video, preload: "none", loop: true, playsinline: true });
  const [play, pause] = [() => Object.assign(film, { muted: true }).play().catch(() => {}), () => film.pause()];
  const preview = film && { onpointerenter: play, onfocus: play, onpointerleave: pause, onblur: pause };
  const filter = (name, value, look) => html("button", { class: look, title: `Show all with the ${name} ${value}`, onclick: () => narrow(name, value) }, value);
  const actions = deleted
    ? restoreButton("prompts", entry)
    : [
        signedIn && button({ icon: "plus", label: "Add to a collection", onclick: () => collect(entry) }),
        button({ icon: "fork", label: "Fork", onclick: () => openInStudio(id, { fork: true }) }),
        linkButton("prompts", entry),
        button({ icon: "more", label: "Details and versions", onclick: () => showDetails(id) }),
      ];
  return html(
    "article",
    { class: "card entry", "aria-label": title },
    html(
      "button",
      { class: "opens", title: "Open in the studio", onclick: () => openInStudio(id), ...preview },
      html("span", { class: "cover" }, cover(entry), film),
      html("span", { class: "name" }, title),
      wordsOf(entry),
    ),
    html("div", { class: "facts" }, verdictOf(entry), html("span", { class: "hint" }, rateOf(entry))),
    tags.length > 0 && html("div", { class: "row wrap" }, tags.map((tag) => filter("tag", tag, "pill"))),
    html(
      "div",
      { class: "facts" },
      html("span", { class: "by hint" }, standingMark(entry), filter("author", author, "author"), !entry.curated && html("span", {}, `${entry.fork ? "a fork · " : ""}${when(entry.edited, false)}`)),
      html("span", { class: "row actions" }, actions),
    ),
  );
}
