// Ordered collections of saved prompts, to present and to hand out.

import { fromDocument } from "./document.js";
import { button, dialog, fill, html, verdictBadge } from "./dom.js";
import { copyLink, saveFile } from "./downloads.js";
import { withChips } from "./pictures.js";
import { ask, request } from "./server.js";
import { complain, notice, signal } from "./state.js";

const collections = signal([]);

export const fetchCollections = async () => collections.set(await ask("/api/collections"));

const idsOf = ({ items }) => items.map(({ id }) => id);

const save = ({ id, title }, prompts) =>
  ask(`/api/collections${id ? `/${id}` : ""}`, { title, prompts }, { method: id ? "PUT" : "POST" }).then(fetchCollections, complain);

export function collect(entry) {
  const add = (collection) => (box.close(), save(collection, [...idsOf(collection), entry.id]));
  const title = html("input", { class: "field", "aria-label": "New collection", placeholder: "A new collection", maxlength: 200, required: true });
  const onsubmit = (event) => (event.preventDefault(), add({ title: title.value, items: [] }));
  const existing = collections.get().map((each) => button({ text: each.title, plain: true, disabled: idsOf(each).includes(entry.id), onclick: () => add(each) }));
  const box = dialog("Add to a collection", html("div", { class: "row wrap" }, existing), html("form", { class: "row", onsubmit }, title, button({ text: "Create", primary: true })));
  title.focus();
}

function collection(shown) {
  const [ids, path] = [idsOf(shown), `/c/${shown.id}`];
  const item = (entry, index) => {
    const prompt = fromDocument(entry.document);
    const shift = (by, icon, way) =>
      button({ icon, label: `Move ${entry.title} ${way}`, disabled: !ids[index + by], onclick: () => save(shown, ids.toSpliced(index, 1).toSpliced(index + by, 0, entry.id)) });
    const remove = button({ icon: "cross", label: `Take ${entry.title} out`, onclick: () => save(shown, ids.toSpliced(index, 1)) });
    const pin = entry.verdict && html("span", { class: "hint" }, "Pinned run");
    return html("li", {}, html("span", { class: "number" }, `${index + 1}`), html("span", { class: "words" }, withChips(prompt.text, prompt)), pin, verdictBadge(entry.verdict), html("span", { class: "row" }, shift(-1, "up", "up"), shift(1, "down", "down"), remove));
  };
  const title = html("input", { class: "field name", value: shown.title, "aria-label": "Collection title", maxlength: 200, onchange: () => save({ ...shown, title: title.value }, ids) });
  const offline = () => request(`${path}?offline=true`).then(async (answer) => saveFile(await answer.blob(), "collection.html"), complain);
  const remove = () => request(`/api/collections/${shown.id}`, null, { method: "DELETE" }).then(fetchCollections, complain);
  const actions = [
    html("a", { class: "button primary", href: path, target: "_blank" }, "Present"),
    button({ icon: "link", text: "Copy link", onclick: async () => notice.set({ kind: "done", text: await copyLink(path) }) }),
    button({ icon: "download", text: "Offline copy", onclick: offline }),
    !ids.length && button({ icon: "trash", label: "Delete the collection", onclick: remove }),
  ];
  return html("section", { class: "card collection", "aria-label": shown.title }, html("div", { class: "heading" }, title, html("div", { class: "row" }, actions)), html("ol", { class: "subjects" }, shown.items.map(item)));
}

export function collectionList() {
  const list = html("div", { class: "stack" });
  collections.follow((all) => fill(list, all.map(collection)));
  return list;
}
