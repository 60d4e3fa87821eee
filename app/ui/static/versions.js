// A prompt's versions, what each changed, and the way back.

import { fromDocument } from "./document.js";
import { button, fill, html } from "./dom.js";
import { marked } from "./pictures.js";
import { cover, openInStudio, when } from "./saved.js";
import { ask } from "./server.js";
import { changed, linkButton } from "./standing.js";
import { complain } from "./state.js";

const LIST = new Intl.ListFormat("en");

async function difference(pair) {
  const { texts, titles, notes, differs_in, objects } = await ask(`/api/prompts/${pair[0].version}/diff/${pair[1].version}`);
  const has = (...names) => names.some((name) => differs_in.includes(name));
  const side = (entry, own) =>
    html(
      "div",
      { class: `stack ${own ? "after" : "before"}` },
      html("h3", {}, `Version ${entry.number}`),
      has("title") && html("b", {}, marked(titles[own])),
      html("p", { class: "words" }, marked(texts[own], fromDocument(entry.document))),
      has("table") && html("span", { class: "cover" }, cover(entry)),
      has("notes") && html("p", { class: "about" }, marked(notes[own])),
      has("tags") && html("p", { class: "row wrap" }, entry.tags.map((tag) => html(pair[1 - own].tags.includes(tag) ? "span" : "mark", { class: "pill" }, tag))),
    );
  const fates = Object.entries(objects).map(([name, fate]) => ` ${name.replace("\0", "")} was ${fate}.`);
  return [html("p", { class: "hint" }, differs_in.length ? `They differ in ${LIST.format(differs_in)}.` : "They are the same.", fates), html("div", { class: "columns" }, pair.map(side))];
}

/** `leave` is called before the studio opens. */
export function versionList(versions, leave) {
  const row = (entry) => {
    const earlier = versions.find(({ number }) => number === entry.number - 1);
    const body = html("div", { class: "diff stack" });
    const ontoggle = () => details.open && earlier && !body.firstChild && difference([earlier, entry]).then((parts) => fill(body, parts), complain);
    const aside = entry.parent && entry.parent !== entry.number - 1 && ` · from version ${entry.parent}`;
    const summary = html("summary", {}, html("b", {}, `Version ${entry.number}`), html("span", { class: "hint" }, ` ${entry.curated ? "" : when(entry.edited)}`, aside, entry.latest && " · latest"));
    const revert = () => ask(`/api/prompts/${entry.version}/revert`, {}).then(changed, complain);
    const actions = [
      button({ text: "Open", plain: true, onclick: () => (leave(), openInStudio(entry.version)) }),
      entry.editable && !entry.latest && button({ icon: "undo", text: "Go back to this", plain: true, onclick: revert }),
      linkButton("prompts", { ...entry, run: null }, { text: "Link to this version" }),
    ];
    const details = html("details", { name: "version", open: entry.latest, ontoggle }, summary, body, html("div", { class: "row wrap" }, actions));
    return details;
  };
  return html("div", { class: "versions" }, versions.toReversed().map(row));
}
