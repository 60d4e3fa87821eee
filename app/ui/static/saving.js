// The title, Save, a link to what is saved, and the prompt as a file.

import { signIn } from "./account.js";
import { signedIn } from "./catalogue.js";
import { exampleOf, isEdited, sourceOf, toDocument } from "./document.js";
import { button, html } from "./dom.js";
import { download } from "./downloads.js";
import { change, draft, rebase } from "./draft.js";
import { isDone, isLive, run } from "./run.js";
import { ask, send } from "./server.js";
import { shareLink } from "./standing.js";
import { complain, signal, tell } from "./state.js";

function store(prompt, ran, anew) {
  const body = { prompt: toDocument(prompt), run: ran };
  if (prompt.edits && !anew) return send("PUT", `/api/prompts/${prompt.source}`, body);
  return ask("/api/prompts", { ...body, source: prompt.source, task: exampleOf(prompt)?.task ?? prompt.task });
}

export function saveControls() {
  const saved = signal(null);
  /** From the token of a run to its id in the library, so that it is saved only once. */
  const stored = new Map();
  const fits = (prompt) => sourceOf({ ...prompt, title: "" }) === sourceOf({ ...run.get().draft, title: "" });
  const runId = () => (isDone() ? run.get().ref : null);
  const content = () => draft.get() && `${runId()} ${draft.get().lineage} ${sourceOf(draft.get())}`;
  const isSaved = () => saved.get()?.content === content();
  const save = async (anew = false) => {
    if (!signedIn) return signIn();
    const prompt = draft.get();
    const held = runId();
    const entry = store(prompt, stored.get(held) ?? held, anew);
    saved.set({ content: content(), entry, busy: true });
    try {
      const { version, number, verdict, document, run: kept, ran } = await entry;
      const [sent, unchanged] = [toDocument(prompt), isSaved()];
      if (held && ran && !stored.has(held) && held === runId() && fits(prompt)) stored.set(held, kept);
      // The answer may hold what was edited elsewhere meanwhile, which the next save must not undo.
      if (document.text === sent.text || !prompt.edits) rebase(prompt, version, document.title === sent.title.trim() ? prompt.title : document.title);
      saved.set({ content: unchanged && content(), entry });
      tell(`Saved to the library${number > 1 ? ` as version ${number}` : ""}, ${verdict ? "with its run and video" : "without a run"}.`);
    } catch (error) {
      saved.set(null);
      complain(error);
    }
  };
  const share = async () => {
    if (!isSaved()) await save();
    if (saved.get()) await shareLink("prompts", await saved.get().entry);
  };
  const title = html("input", {
    class: "field title",
    "aria-label": "Title",
    maxlength: 200,
    oninput: () => change({ title: title.value || null }, { typing: true }),
    onkeydown: ({ key, ctrlKey }) => key === "Enter" && !ctrlKey && keep.click(),
  });
  const file = button({ icon: "download", label: "Download the prompt file", onclick: () => download("/api/write", "prompt.yaml", { prompt: toDocument(draft.get()) }) });
  const keep = button({ icon: "save", text: "Save", plain: true, onclick: () => save() });
  const fork = button({ icon: "fork", label: "Save as a new prompt", onclick: () => save(true) });
  const link = button({ icon: "link", text: "Share", plain: true, title: "Save, and copy a link that opens it for anyone", onclick: () => share().catch(complain) });
  const refresh = () => {
    const current = draft.get();
    [file, keep, fork, link].forEach((each) => (each.disabled = !current?.text.trim() || isLive() || Boolean(saved.get()?.busy)));
    keep.disabled ||= isSaved();
    keep.title = current?.edits ? "Save as a new version" : current?.source ? "Save as a fork" : "Save to the library";
    fork.hidden = !current?.edits || !signedIn;
    title.placeholder = (current && !isEdited(current) && current.givenTitle) || "Title";
    if (title.value !== (current?.title ?? "")) title.value = current?.title ?? "";
  };
  [run, draft, saved].forEach((each) => each.follow(refresh));
  return [file, title, keep, fork, link];
}
