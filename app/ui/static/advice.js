// The line under the editor: the last notice, and warnings with their fixes.

import { toDocument } from "./document.js";
import { fill, html, icon } from "./dom.js";
import { adopt, draft } from "./draft.js";
import { ask } from "./server.js";
import { notice, settings } from "./state.js";

const CHECK_AFTER_MS = 250;

export const remark = (kind, ...content) => html("span", { class: kind }, icon(kind === "done" ? "check" : "warning"), html("span", {}, content));

export function advice() {
  const line = html("div", { class: "advice", role: "status" });
  let [found, timer, checked] = [[], null, null];
  const item = ({ text, fix, document, policy, kind = "warning" }) => {
    const onclick = () => checked === draft.get() && (policy ? settings.set({ ...settings.get(), policy }) : adopt(document));
    return remark(kind, text, " ", fix && html("button", { class: "link", onclick }, fix));
  };
  const render = () => fill(line, notice.get() && remark(notice.get().kind, notice.get().text), found.map(item));
  const check = async () => {
    const prompt = draft.get();
    const body = prompt?.text.trim() && { prompt: toDocument(prompt), policy: settings.get().policy };
    const answer = body ? await ask("/api/advise", body).catch((error) => [{ kind: "error", text: error.message }]) : [];
    if (prompt !== draft.get()) return;
    [found, checked] = [answer, prompt];
    render();
  };
  for (const each of [draft, settings]) {
    each.follow(() => {
      notice.set(null);
      clearTimeout(timer);
      timer = setTimeout(check, CHECK_AFTER_MS);
    });
  }
  notice.follow(render);
  return line;
}
