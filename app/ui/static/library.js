// The saved prompts, newest first. Opening one puts it, and its run, in the studio.

import { remark } from "./advice.js";
import { collect, collectionList, fetchCollections } from "./collections.js";
import { fromDocument, onTable } from "./document.js";
import { button, fill, html, showTab, verdictBadge } from "./dom.js";
import { copyLink } from "./downloads.js";
import { planImage, withChips } from "./pictures.js";
import { openSaved } from "./run.js";
import { ask } from "./server.js";
import { complain, notice, policyName } from "./state.js";

const PAGE = 24;
const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function card(entry) {
  const { id, title, created, verdict, policy, video, source } = entry;
  const prompt = fromDocument(entry.document);
  const film = video && html("video", { src: video, preload: "none", loop: true, playsinline: true });
  const onclick = () => openSaved(id).catch(complain).then(() => showTab("Studio"));
  const preview = film && {
    onpointerenter: () => Object.assign(film, { muted: true }).play().catch(() => {}),
    onpointerleave: () => film.pause(),
  };
  const onchange = () => ask(`/api/prompts/${id}/notes`, { notes: notes.value }, { method: "PUT" }).then(() => notice.set({ kind: "done", text: "The notes are saved." }), complain);
  const notes = html("textarea", { class: "field", "aria-label": "Notes", placeholder: "Notes", rows: 1, maxlength: 5000, onchange }, entry.notes);
  const about = [policy && policyName(policy), source && "a fork", WHEN.format(new Date(created))].filter(Boolean).join(" · ");
  return html(
    "article",
    { class: "card entry", "aria-label": title },
    html(
      "button",
      { class: "opens", title: "Open in the studio", onclick, ...preview },
      html("span", { class: "cover" }, planImage(onTable(prompt), { alt: "" }), film),
      html("span", { class: "name" }, title),
      html("span", { class: "words" }, withChips(prompt.text, prompt)),
    ),
    html("div", { class: "facts" }, verdictBadge(verdict), html("span", { class: "hint" }, about)),
    html(
      "div",
      { class: "row" },
      notes,
      button({ icon: "link", label: "Copy link", onclick: async () => notice.set({ kind: "done", text: await copyLink(`/p/${id}`) }) }),
      button({ icon: "plus", label: "Add to a collection", onclick: () => collect(entry) }),
    ),
  );
}

export function mount({ element }) {
  const [shelf, footer, status] = [html("div", { class: "shelf" }), html("div", { class: "shelf-end" }), html("div", { class: "advice toast", role: "status" })];
  let asked = 0;
  const showPage = async (kept) => {
    const own = ++asked;
    try {
      const found = await ask(`/api/prompts?offset=${kept.length}&limit=${PAGE + 1}`);
      if (own !== asked) return;
      const all = [...kept, ...found.slice(0, PAGE).map(card)];
      const empty = html("p", { class: "empty" }, "Nothing is saved yet. Run a prompt in the Studio tab, and press Save.");
      fill(shelf, all);
      fill(footer, found.length > PAGE && button({ text: "Show more", plain: true, onclick: () => showPage(all) }), !all.length && empty);
    } catch (error) {
      fill(footer, html("p", { class: "fault", role: "alert" }, error.message));
    }
  };
  const section = html("section", { class: "library stack", "aria-label": "Library" }, collectionList(), shelf, footer, status);
  notice.follow((told) => fill(status, told && section.checkVisibility() && remark(told.kind, told.text)));
  new IntersectionObserver((seen) => seen.at(-1).isIntersecting && (showPage([]), fetchCollections().catch(complain))).observe(section);
  fill(element, section);
}
