// The saved prompts, newest first. Opening one puts it, and its run, in the studio.

import { fill, html, verdictBadge } from "./dom.js";
import { draft, load } from "./draft.js";
import { planImage, withChips } from "./pictures.js";
import { clear, reopen } from "./run.js";
import { ask } from "./server.js";
import { complain } from "./state.js";

const WHEN = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function card({ id, title, created, verdict, policy, video, prompt }, showStudio) {
  const film = video && html("video", { src: video, preload: "none", loop: true, playsinline: true });
  const onclick = () => {
    load(prompt);
    clear();
    reopen(`library/${id}/run`, draft.get()).catch(complain);
    showStudio();
  };
  const preview = film && {
    onpointerenter: () => Object.assign(film, { muted: true }).play().catch(() => {}),
    onpointerleave: () => film.pause(),
  };
  const by = policy === "expert" ? "scripted expert" : policy;
  return html(
    "button",
    { class: "card entry", onclick, ...preview },
    html("span", { class: "cover" }, planImage(prompt.table, { alt: "" }), film),
    html("span", { class: "name" }, title),
    html("span", { class: "words" }, withChips(prompt.text, prompt)),
    html("span", { class: "facts" }, verdictBadge(verdict), html("span", { class: "hint" }, by && `${by} · `, WHEN.format(new Date(created)))),
  );
}

export function mount({ element, trigger }) {
  const shelf = html("div", { class: "shelf" });
  const footer = html("div", { class: "shelf-end" });
  let asked = 0;
  const showPage = async (kept) => {
    const own = ++asked;
    try {
      const { cards, more } = await ask(`library?offset=${kept.length}`);
      if (own !== asked) return;
      const all = [...kept, ...cards.map((each) => card(each, () => trigger("select")))];
      const empty = html("p", { class: "empty" }, "Nothing is saved yet. Run a prompt in the Studio tab, and press Save.");
      fill(shelf, all);
      fill(footer, more && html("button", { class: "button", onclick: () => showPage(all) }, "Show more"), !all.length && empty);
    } catch (error) {
      fill(footer, html("p", { class: "fault", role: "alert" }, error.message));
    }
  };
  const section = html("section", { class: "library", "aria-label": "Library" }, shelf, footer);
  new IntersectionObserver((seen) => seen.at(-1).isIntersecting && showPage([])).observe(section);
  fill(element, section);
}
