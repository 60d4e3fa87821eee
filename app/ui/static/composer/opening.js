// The ways to begin a draft: an example, a blank table, a file, a saved prompt, or a draft that was left unsaved.

import { most } from "../api/catalogue.js";
import { ApiError, ask, upload, withQuery } from "../api/client.js";
import { isOffered } from "../api/models.js";
import { reopen, start } from "../player/run.js";
import { fromDocument } from "../prompt/document.js";
import { episodesOf, fromTemplate, identityOf, newDraft, newId } from "../prompt/draft.js";
import { load, revise } from "../state/editing.js";
import { share, unshare } from "../state/shared.js";
import { store } from "../state/store.js";

/** @import { Entry, Episodes } from "../api/types.js" */
/** @import { Draft } from "../prompt/draft.js" */

/** @type {(episodes: Episodes, seed?: number) => Promise<boolean>} */
export function loadExample(episodes, seed) {
  const asked = ask(withQuery(`/page/examples/${episodes.task}`, { level: episodes.level, seed }));
  return load(asked.then((document) => fromTemplate(fromDocument(document), { episodes })));
}

/** @param {string} wording */
export const loadWording = (wording) =>
  load(ask(`/page/writing/${wording}`).then((document) => fromTemplate(fromDocument(document), { wording })));

export const loadBlank = () => load(newDraft());

/** An untouched example becomes a new episode of its task. Any other prompt keeps its words and objects. */
export function newLayout() {
  const episodes = episodesOf(store.get().draft);
  return episodes ? loadExample(episodes) : revise("/api/shuffle", {}, true);
}

/** @param {File[]} files */
export async function openFiles(files) {
  try {
    await load(upload("/api/read", files, most.bytes).then((document) => newDraft(fromDocument(document))));
  } catch (error) {
    throw error instanceof ApiError && error.field ? new Error(error.located) : error;
  }
}

/**
 * It gets a new id, as the tab that it is from may still be writing it.
 * @param {Draft} unsaved
 */
export async function openUnsaved(unsaved) {
  const draft = { ...unsaved, id: newId() };
  if (!(await load(draft))) return;
  share("unsavedDrafts", draft.id, { time: Date.now(), draft });
  unshare("unsavedDrafts", unsaved.id);
}

/**
 * The goal of one's own prompt is one's own. Someone else's holds until the prompt is edited.
 * @type {(entry: Entry, fork: boolean) => Draft}
 */
function draftOf({ document, ref, run, task, editable, deleted }, fork) {
  const prompt = fromDocument(document);
  const isOwn = editable || deleted;
  const draft = isOwn ? newDraft(prompt) : { ...fromTemplate(prompt, { title: "" }), title: prompt.title };
  return {
    ...draft,
    origin: { ref, edits: isOwn && !fork, identity: identityOf(draft), title: prompt.title, run: run && ref, task },
  };
}

/**
 * Put a saved prompt in the editor, and show its run or run it `again`. Returns whether it is there.
 * @type {(ref: string, how?: {fork?: boolean, again?: boolean}) => Promise<boolean>}
 */
export async function openSaved(ref, { fork = false, again = false } = {}) {
  if (!(await load(ask(`/api/prompts/${encodeURIComponent(ref)}`).then((entry) => draftOf(entry, fork))))) return false;
  const { id, origin } = store.get().draft;
  const showing = origin?.run && reopen({ ref: origin.run, identity: origin.identity });
  if (!again) return true;
  await showing;
  const { run, draft } = store.get();
  if (run && isOffered(run)) store.set({ settings: { policy: run.policy, masks: run.masks } });
  if (draft.id === id) start();
  return true;
}
