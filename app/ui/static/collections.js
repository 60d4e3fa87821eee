// Ordered collections: a tile for each, and the view in which one is arranged, shared and handed out.

import { refsOf, saveCollection } from "./collect.js";
import { button, dialog, html } from "./dom.js";
import { download } from "./downloads.js";
import { cover, openInStudio, verdictOf, when, wordsOf } from "./saved.js";
import { ask } from "./server.js";
import { binButton, linkButton, restoreButton, standingControls, standingMark } from "./standing.js";
import { complain, policyName } from "./state.js";

export function collectionTile(shown, open) {
  const about = html("span", { class: "by hint" }, standingMark(shown), `${shown.count} prompt${shown.count === 1 ? "" : "s"} · ${shown.author}`);
  const content = [html("span", { class: "cover" }, shown.items.slice(0, 1).map(cover)), html("span", { class: "name" }, shown.title), about];
  if (shown.deleted) return html("div", { class: "card album" }, content, restoreButton("collections", shown));
  return html("button", { class: "card album", "aria-label": `The collection ${shown.title}`, onclick: () => open(shown.id) }, content);
}

/** Offer every run of every version. */
async function choosePin(entry, pin) {
  const versions = await ask(`/api/prompts/${entry.run ?? entry.version}/versions`);
  const found = (await Promise.all(versions.filter(({ run }) => run).map(({ version }) => ask(`/api/prompts/${version}/runs`)))).flat();
  const runs = [...new Map(found.map((each) => [each.run, each])).values()].reverse();
  const row = (each) =>
    html(
      "li",
      {},
      wordsOf(each),
      html("span", { class: "hint" }, `Version ${each.number} · ${policyName(each.policy)} · ${when(each.ran)}`),
      verdictOf(each),
      button({ text: each.run === entry.run ? "Pinned" : "Pin", plain: true, disabled: each.run === entry.run, onclick: () => (box.close(), pin(each.run)) }),
    );
  const box = dialog("Pin a run", html("ul", { class: "subjects" }, runs.map(row)));
}

export function collectionView(shown, close) {
  const [refs, path, { editable }] = [refsOf(shown), `/c/${shown.id}`, shown];
  const save = (fields, order = refs) => saveCollection(Object.assign(shown, fields), order).catch(complain);
  const item = (entry, index) => {
    const shift = (by, icon, way) =>
      button({ icon, label: `Move ${entry.title} ${way}`, disabled: !refs[index + by], onclick: () => save({}, refs.toSpliced(index, 1).toSpliced(index + by, 0, refs[index])) });
    const remove = button({ icon: "cross", label: `Take ${entry.title} out`, onclick: () => save({}, refs.toSpliced(index, 1)) });
    const pin = entry.run && button({ text: "Pinned run", title: "Pin another run", onclick: () => choosePin(entry, (run) => save({}, refs.with(index, run))).catch(complain) });
    const opens = html("button", { class: "opens", title: "Open in the studio", onclick: () => openInStudio(refs[index]) }, html("span", { class: "cover" }, cover(entry)), html("span", {}, html("span", { class: "name" }, entry.title), wordsOf(entry)));
    return html("li", {}, html("span", { class: "number" }, `${index + 1}`), opens, verdictOf(entry), editable && html("span", { class: "row" }, pin, shift(-1, "up", "up"), shift(1, "down", "down"), remove));
  };
  const text = (tag, key, label, more) => {
    const control = html(tag, { class: `field ${key === "title" ? "name" : "about"}`, "aria-label": label, ...more, onchange: () => save({ [key]: control.value }) });
    return Object.assign(control, { value: shown[key] });
  };
  const title = editable ? text("input", "title", "Collection title", { maxlength: 200 }) : html("h2", { class: "name" }, shown.title);
  const notes = editable ? text("textarea", "notes", "Collection notes", { placeholder: "What is it about?", rows: 1, maxlength: 5000 }) : html("p", { class: "about" }, shown.notes);
  const file = (words, hint, ...what) => button({ icon: "download", text: words, title: hint, onclick: () => download(...what) });
  const actions = [
    html("a", { class: "button primary", href: path, target: "_blank" }, "Present"),
    linkButton("collections", shown, { text: "Copy link" }),
    file("Offline copy", "One HTML file, with its videos", `${path}?offline=true`, "collection.html"),
    file("Site", "A static site, with videos, detections and attention", `/api/collections/${shown.id}/site.zip`, "site.zip"),
    file("Bundle", "To import into another library", `/api/export?collection=${shown.id}`, "collection.zip"),
    standingControls("collections", shown),
    binButton("collections", shown, close),
  ];
  const items = shown.items.length ? shown.items.map(item) : html("li", { class: "hint" }, "It is empty. Add prompts with the plus on their cards.");
  const heading = html("div", { class: "row" }, button({ icon: "left", label: "Back to the library", onclick: close }), title);
  return html("section", { class: "card collection stack", "aria-label": shown.title }, heading, notes, html("div", { class: "row wrap" }, actions), html("ol", { class: "subjects" }, items));
}
