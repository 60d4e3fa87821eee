// The Library tab: the search, the collections, and the gallery of prompts.

import { remark } from "./advice.js";
import { promptCard } from "./cards.js";
import { catalogue, most, signedIn } from "./catalogue.js";
import { collectionTile, collectionView } from "./collections.js";
import { button, dialog, fileButton, fill, html, refill, select } from "./dom.js";
import { download } from "./downloads.js";
import { ask, send } from "./server.js";
import { changed, changes } from "./standing.js";
import { complain, notice, signal, tell } from "./state.js";

const [PAGE, ALBUMS, TYPING_MS, PREVIEW_MS, NOTICE_MS] = [24, 7, 150, 2500, 12_000];
const SCOPES = { all: "All", ...(signedIn && { mine: "Mine" }), featured: "Featured", ...(signedIn && { bin: "Bin" }) };
const NO_FILTER = { text: "", tag: "", task: "", shape: "", author: "", verdict: "" };
const EMPTY = {
  mine: "You have saved nothing yet. Run a prompt in the Studio tab, and press Save.",
  featured: "Nothing is featured yet. Curators feature what is published.",
  bin: "No prompt is in the bin.",
};

const view = signal({ ...NO_FILTER, within: "all", page: 0, albums: ALBUMS, collection: null });
const look = (fields) => view.set({ ...view.get(), page: 0, collection: null, ...fields });
const isFiltered = () => Object.keys(NO_FILTER).some((key) => view.get()[key]);

async function importFiles(files) {
  const [added, faults] = [{ prompts: 0, collections: 0, versions: 0, runs: 0, restored: 0 }, []];
  for (const file of files) {
    tell(`Importing ${file.name}…`);
    try {
      if (file.size > most.import) throw new Error(`${file.name} is too large. An upload may hold ${most.import / 1e6} MB; the command line takes more.`);
      const done = await ask(`/api/import?${new URLSearchParams({ name: file.name })}`, file);
      for (const kind in added) added[kind] += done[kind];
    } catch (error) {
      faults.push(error.message);
    }
  }
  changed();
  const news = Object.entries(added).filter(([, count]) => count).map(([kind, count]) => `${count} ${kind === "restored" ? "from the bin" : count > 1 ? kind : kind.slice(0, -1)}`);
  const told = news.length ? `Added ${news.join(", ")}.` : faults.length ? "" : "All of that is in the library already.";
  notice.set({ kind: faults.length ? "error" : "done", text: [told, ...faults.slice(0, 3)].join(" ").trim() });
}

function emptyBin() {
  const onclick = () => send("DELETE", "/api/bin").then(changed, complain).finally(() => box.close());
  const box = dialog("Empty the bin?", html("p", {}, "All that is in it goes for good, with its versions, runs and links."), html("div", { class: "row end" }, button({ text: "Delete for good", primary: true, onclick })));
}

function searchBar() {
  const typed = (key, label, placeholder) => {
    let timer = null;
    const oninput = () => (clearTimeout(timer), (timer = setTimeout(() => look({ [key]: input.value }), TYPING_MS)));
    const input = html("input", { class: `field ${key}`, type: "search", "aria-label": label, placeholder, maxlength: 200, oninput });
    view.follow((current, previous) => current[key] !== previous?.[key] && document.activeElement !== input && (input.value = current[key]));
    return input;
  };
  const chosen = (key, label, options) => {
    const control = select(label, new Map([["", `Any ${key}`], ...options]), (value) => look({ [key]: value }));
    view.follow((current) => (control.value = current[key]));
    return control;
  };
  const scopes = Object.entries(SCOPES).map(([within, words]) => {
    const pill = html("button", { class: "pill", onclick: () => look({ within }) }, words);
    view.follow((current) => (pill.ariaPressed = current.within === within));
    return pill;
  });
  const exchange = signedIn && [
    fileButton({ icon: "upload", text: "Import", title: "Bundles, prompt files or recorded episodes", multiple: true }, ".zip,.yaml,.yml,.json,.npz", importFiles),
    button({ icon: "download", text: "Export all", plain: true, onclick: () => download("/api/export", "library.zip") }),
  ];
  const filters = [
    typed("text", "Search", "Search titles, words, notes and objects"),
    typed("tag", "Tag", "Any tag"),
    typed("author", "Author", "Any author"),
    chosen("task", "Task", catalogue.tasks.map(({ task, number, title }) => [task, `${number}. ${title}`])),
    chosen("shape", "Shape", [...catalogue.shapes.map(({ name }) => name), "picture"].map((name) => [name, name])),
    chosen("verdict", "Verdict", Object.entries({ success: "Success", failure: "Failure", unscored: "Unscored", none: "Not run" })),
  ];
  return html("div", { class: "card stack finding", role: "search" }, html("div", { class: "heading" }, html("div", { class: "row" }, scopes), html("div", { class: "row" }, exchange)), html("div", { class: "filters" }, filters));
}

/** A card stays as it is, with its video playing, unless its prompt has changed. */
function gallery() {
  const shelf = html("div", { class: "shelf" });
  let cards = new Map();
  const show = (entries) => {
    cards = new Map(entries.map((entry) => JSON.stringify(entry)).map((key, index) => [key, cards.get(key) ?? promptCard(entries[index], (name, value) => look({ [name]: value }))]));
    const wanted = [...cards.values()];
    if (wanted.length !== shelf.children.length || wanted.some((card, index) => card.isConnected && card !== shelf.children[index])) fill(shelf, wanted);
    else wanted.forEach((card, index) => card !== shelf.children[index] && shelf.children[index].replaceWith(card));
  };
  return { shelf, show };
}

export function mount(element) {
  const [opened, albums, footer] = ["stack", "albums", "shelf-end row"].map((kind) => html("div", { class: kind }));
  const [status, { shelf, show }] = [html("div", { class: "advice toast", role: "status" }), gallery()];
  const browsing = html("div", { class: "stack" }, searchBar(), albums, shelf, footer);
  const section = html("section", { class: "library stack", "aria-label": "Library" }, opened, browsing, status);
  let [asked, drawn, timer, fading] = [0, {}, null, null];
  const isNew = (part, content) => drawn[part] !== (drawn[part] = JSON.stringify(content));

  const showAlbums = (found) => {
    const { albums: limit, within } = view.get();
    const listed = found.filter((each) => within !== "featured" || each.featured).filter((each) => within !== "mine" || each.editable);
    const more = listed.length > limit && button({ text: "More collections", plain: true, onclick: () => view.set({ ...view.get(), albums: limit + 4 * ALBUMS }) });
    if (isNew("albums", [listed, limit])) fill(albums, listed.slice(0, limit).map((each) => collectionTile(each, (collection) => view.set({ ...view.get(), collection }))), more);
  };
  const showPage = (found, anyAlbum) => {
    const { page, within } = view.get();
    const turn = (by, text, disabled) => button({ text, plain: true, disabled, onclick: () => (look({ page: page + by }), scrollTo(0, 0)) });
    const nothing = isFiltered() ? ["Nothing matches. ", html("button", { class: "link", onclick: () => look(NO_FILTER) }, "Clear the search")] : EMPTY[within];
    show(found.slice(0, PAGE));
    if (!isNew("footer", [view.get(), found.length, anyAlbum])) return;
    fill(
      footer,
      !found.length && html("p", { class: "empty" }, nothing),
      (page > 0 || found.length > PAGE) && [turn(-1, "Previous", !page), html("span", { class: "hint" }, `Page ${page + 1}`), turn(1, "Next", found.length <= PAGE)],
      within === "bin" && !isFiltered() && (found.length > 0 || anyAlbum) && button({ icon: "trash", text: "Empty the bin", plain: true, onclick: emptyBin }),
    );
  };
  const render = async () => {
    if (!section.checkVisibility()) return;
    const [turn, { page, albums: limit, collection, ...query }] = [++asked, view.get()];
    const listsAlbums = !isFiltered() && !page && `/api/collections?items=1&limit=${query.within === "all" ? limit + 1 : 200}&deleted=${query.within === "bin"}`;
    const paths = collection ? [`/api/collections/${collection}`] : [`/api/prompts?${new URLSearchParams({ ...query, offset: page * PAGE, limit: PAGE + 1 })}`, listsAlbums];
    const unfilmed = await ask("/page/previews", {});
    const [found, others] = await Promise.all(paths.map((path) => (path ? ask(path) : [])));
    if (turn !== asked) return;
    browsing.hidden = Boolean(collection);
    if (isNew("opened", collection && found)) refill(opened, collection && collectionView(found, () => view.set({ ...view.get(), collection: null })));
    if (!collection) showAlbums(others), showPage(found, others.length > 0);
    clearTimeout(timer);
    if (unfilmed) timer = setTimeout(refresh, PREVIEW_MS);
  };
  const refresh = () => render().catch((error) => (view.get().collection ? look({}) : complain(error)));

  notice.follow((told) => {
    fill(status, told && section.checkVisibility() && remark(told.kind, told.text));
    clearTimeout(fading);
    if (told?.kind === "done") fading = setTimeout(() => fill(status), NOTICE_MS);
  });
  [view, changes].forEach((each) => each.follow(refresh));
  new IntersectionObserver((seen) => seen.at(-1).isIntersecting && refresh()).observe(section);
  fill(element, section);
}
