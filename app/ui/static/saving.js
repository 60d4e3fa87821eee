// Keeping a prompt: in the library, as a link, or as a file.

import { isEdited, sourceOf, toDocument } from "./document.js";
import { button, html } from "./dom.js";
import { copyLink, saveFile } from "./downloads.js";
import { change, draft } from "./draft.js";
import { isDone, isLive, run } from "./run.js";
import { ask, request } from "./server.js";
import { complain, notice, signal } from "./state.js";

export function saveControls() {
  const saved = signal(null);
  const runId = () => (isDone() ? run.get().ref : null);
  const content = () => draft.get() && `${runId()} ${sourceOf(draft.get())}`;
  const isSaved = () => saved.get()?.content === content();
  const save = async () => {
    const entry = ask("/api/prompts", { prompt: toDocument(draft.get()), run: runId(), source: draft.get().source });
    saved.set({ content: content(), entry });
    try {
      notice.set({ kind: "done", text: `Saved to the library, ${(await entry).verdict ? "with its run and video" : "without a run"}.` });
    } catch (error) {
      saved.set(null);
      complain(error);
    }
  };
  const share = async () => {
    if (!isSaved()) await save();
    if (saved.get()) notice.set({ kind: "done", text: await copyLink(`/p/${(await saved.get().entry).id}`) });
  };
  const download = () => request("/api/write", { prompt: toDocument(draft.get()) }).then((answer) => answer.blob()).then((blob) => saveFile(blob, "prompt.yaml"), complain);
  const title = html("input", {
    class: "field title",
    "aria-label": "Title",
    maxlength: 200,
    oninput: () => change({ title: title.value || null }, { typing: true }),
    onkeydown: ({ key, ctrlKey }) => key === "Enter" && !ctrlKey && buttons[1].click(),
  });
  const buttons = [
    button({ icon: "download", label: "Download the prompt file", onclick: download }),
    button({ icon: "save", text: "Save", plain: true, onclick: save }),
    button({ icon: "link", text: "Share", plain: true, title: "Save, and copy a link", onclick: share }),
  ];
  const refresh = () => {
    const current = draft.get();
    buttons.forEach((each) => (each.disabled = !current?.text.trim() || isLive()));
    buttons[1].disabled ||= isSaved();
    title.placeholder = (current && !isEdited(current) && current.givenTitle) || "Title";
    if (title.value !== (current?.title ?? "")) title.value = current?.title ?? "";
  };
  [run, draft, saved].forEach((each) => each.follow(refresh));
  return [buttons[0], title, buttons.slice(1)];
}
