// All about one saved prompt: its title, tags and notes, who sees it, its runs and its versions.

import { user } from "./catalogue.js";
import { button, dialog, field, fill, form, html, refill } from "./dom.js";
import { download } from "./downloads.js";
import { openInStudio, rateOf, verdictOf, when, wordsOf } from "./saved.js";
import { ask, send } from "./server.js";
import { binButton, changed, changes, linkButton, standingControls } from "./standing.js";
import { complain, notice, policyName, settings } from "./state.js";
import { versionList } from "./versions.js";

let refresh = () => {};
changes.follow(() => refresh());

function describing(entry) {
  if (!entry.editable) return entry.notes && html("p", { class: "about" }, entry.notes);
  const title = field("Title", { value: entry.document.title, placeholder: entry.title, maxlength: 200 });
  const tags = field("Tags, with commas between them", { value: entry.tags.join(", ") });
  const notes = field("Notes", { tag: "textarea", value: entry.notes, maxlength: 5000 });
  const submit = () => send("PATCH", `/api/prompts/${entry.version}`, { title: title.control.value, tags: tags.control.value.split(/[,，、]/), notes: notes.control.value }).then(changed);
  return form(submit, title, tags, notes, button({ text: "Save as a new version", primary: true }));
}

function measuring(entry) {
  const onclick = async () => {
    fill(Object.assign(control, { disabled: true }), "Measuring…");
    await ask(`/api/prompts/${entry.version}/measure?${new URLSearchParams(settings.get())}`, {}).catch(complain);
    changed();
  };
  const control = button({ icon: "shuffle", text: "Measure on 20 layouts", plain: true, disabled: !entry.document.goal.length, onclick });
  return (entry.editable || user.role === "owner") && control;
}

export function showDetails(id) {
  const [head, described, rest, status] = [0, 1, 2, 3].map(() => html("div", { class: "stack" }));
  const box = dialog("Prompt", head, described, status, rest);
  const leave = () => box.close();
  const runRow = (each) =>
    html("li", {}, verdictOf(each), html("span", { class: "hint when" }, `${policyName(each.policy)} · ${when(each.ran)}`), button({ text: "Open", onclick: () => (leave(), openInStudio(each.run)) }), linkButton("prompts", each, { label: "Link to this run" }));
  let version = null;
  const render = async () => {
    const [entry, versions, runs] = await Promise.all(["", "/versions", "/runs"].map((part) => ask(`/api/prompts/${id}${part}`)));
    const origin = entry.source_version ?? entry.source;
    const lineage = entry.fork && [" · a fork", origin && [" of ", html("a", { class: "link", href: `/p/${origin}`, target: "_blank" }, "this prompt")]];
    const bundle = button({ icon: "download", text: "Bundle", onclick: () => download(`/api/export?prompt=${id}`, "prompt.zip") });
    fill(box.querySelector("h2"), (box.ariaLabel = entry.title));
    refill(head, wordsOf(entry), html("p", { class: "hint" }, `By ${entry.author}`, lineage), html("div", { class: "row wrap" }, standingControls("prompts", entry), bundle, binButton("prompts", entry, leave)));
    if (version !== (version = entry.version)) fill(described, describing(entry)); // what is being typed stays
    refill(
      rest,
      html("div", { class: "heading" }, html("h3", {}, "Runs"), html("span", { class: "hint" }, entry.rate?.layouts && rateOf(entry)), measuring(entry)),
      html("ul", { class: "subjects" }, runs.length ? runs.toReversed().map(runRow) : html("li", { class: "hint" }, "It has no saved run.")),
      html("h3", {}, "Versions"),
      versionList(versions, leave),
    );
  };
  box.classList.add("details");
  notice.set(null);
  notice.follow((told) => box.open && fill(status, told && html("p", { class: told.kind === "error" ? "fault" : "hint", role: "status" }, told.text)));
  (refresh = () => box.open && render().catch(complain))();
}
