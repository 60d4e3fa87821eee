// Saves and shares exactly what is on show. The server knows a draft by its id, so a save can be repeated harmlessly.

import { ApiError, ask } from "../api/client.js";
import { noteSavedRun } from "../compare/recent.js";
import { shareLink } from "../library/sharing.js";
import { signIn } from "../masthead/account.js";
import { isRunOf } from "../player/run.js";
import { documentOf, episodesOf, identityOf, isAsSaved, newId } from "../prompt/draft.js";
import { adjustView } from "../state/address.js";
import { amend } from "../state/editing.js";
import { tell } from "../state/notices.js";
import { isSignedIn } from "../state/session.js";
import { libraryChanged } from "../state/shared.js";
import { store } from "../state/store.js";

/** @import { Entry } from "../api/types.js" */
/** @import { State } from "../state/store.js" */
/** @typedef {Entry & {added: string[]}} Saved */

const RESTORED = "It has come back out of the bin.";

/** @param {Pick<State, "draft" | "run">} state */
const runToSave = ({ draft, run }) => (run?.ref && run.status !== "live" && isRunOf(run, draft) ? run : null);

/**
 * The id of what is on show, if all of it is saved.
 * @param {Pick<State, "draft" | "run">} state
 */
export function savedRef(state) {
  const [{ origin }, run] = [state.draft, runToSave(state)];
  return origin && isAsSaved(state.draft) && (!run || (run.savedAs ?? run.ref) === origin.run) ? origin.ref : null;
}

/** The address names what is on show for as long as that is saved. */
export const reflectSaved = () =>
  store.watch(
    (state) => [savedRef(state)],
    (state) => adjustView("studio", { p: savedRef(state) }),
    [],
  );

/**
 * An earlier version that is saved unchanged stays what it is, unless it is to be the `latest`.
 * @type {(latest: boolean) => Promise<Saved>}
 */
async function send(latest) {
  const [{ draft }, run] = [store.get(), runToSave(store.get())];
  const prompt = documentOf(draft);
  const task = episodesOf(draft)?.task ?? draft.origin?.task;
  const body = {
    prompt,
    run: run?.ref,
    task,
    key: draft.id,
    source: draft.origin?.ref,
    edit: draft.origin?.edits ?? true,
    revert: latest,
  };
  /** @type {Saved} */
  const entry = await ask("/api/prompts", body);

  const { ref, document } = entry;
  const origin = {
    ref,
    edits: true,
    identity: identityOf(draft),
    title: document.title,
    run: run && entry.run && ref,
    task: entry.task,
  };
  // The title may have been changed elsewhere, which the next save must not undo.
  amend(draft.id, ({ title }) => ({
    origin,
    title: title === draft.title && document.title !== prompt.title ? document.title : title,
  }));
  if (run?.ref && entry.run) {
    const shown = store.get().run;
    if (shown?.id === run.id) store.set({ run: { ...shown, savedAs: ref } });
    noteSavedRun(run.ref, entry.run);
  }
  libraryChanged();
  return { ...entry, run: run && entry.run };
}

/** @type {(action: () => Promise<void>) => Promise<void>} */
async function oneAtATime(action) {
  if (store.get().saving) return;
  store.set({ saving: true });
  try {
    await action();
  } finally {
    store.set({ saving: false });
  }
}

/** @param {Saved} entry */
function reportOf({ added, number, run, fork }) {
  if (!added.length) return "It is saved already.";
  const asWhat = added.includes("prompt") ? fork && " as a fork" : added.includes("version") && ` as version ${number}`;
  const saved = `Saved to the library${asWhat || ""}, ${run ? "with its run and video" : "without a run"}.`;
  return added.includes("restored") ? `${saved} ${RESTORED}` : saved;
}

export const save = () =>
  oneAtATime(async () => {
    if (!isSignedIn(store.get().user)) return signIn();
    const hadRun = runToSave(store.get());
    const entry = await send(true);
    if (!hadRun || entry.run) return tell(reportOf(entry));
    tell("The prompt is saved, but its run is no longer held. Run it again, and save that.", { kind: "error" });
  });

/** A draft that is no edit of its origin is a new prompt already, and keeps its id in case a first try got through. */
export function saveAsNew() {
  const [{ id, origin }, next] = [store.get().draft, newId()];
  if (origin?.edits) amend(id, () => ({ id: next, origin: { ...origin, edits: false } }));
  return save();
}

/**
 * Someone else's prompt needs no copy for as long as it is unchanged, and still there.
 * @type {() => Promise<Entry | null>}
 */
async function borrowed() {
  const ref = !store.get().draft.origin?.edits && savedRef(store.get());
  try {
    /** @type {Entry | null} */
    const entry = ref ? await ask(`/api/prompts/${ref}`) : null;
    return entry?.editable || entry?.deleted ? null : entry;
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return null;
    throw error;
  }
}

export const share = () =>
  oneAtATime(async () => {
    const theirs = await borrowed();
    if (theirs) return shareLink("prompts", theirs);
    if (!isSignedIn(store.get().user)) return signIn();
    const hadRun = runToSave(store.get());
    const entry = await send(false);
    if (hadRun && !entry.run) throw new Error("Its run is no longer held. Run it again, and share that.");
    await shareLink("prompts", entry, entry.added.includes("restored") ? `${RESTORED} ` : "");
  });
