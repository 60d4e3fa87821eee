// Keeps a tab's work through a reload. A new tab starts as another last left it, and then goes its own way.

import { isOffered } from "../api/models.js";
import { newId } from "../prompt/draft.js";
import { learnShapesOf } from "../prompt/shapes.js";
import { tell } from "./notices.js";
import { releasedWorkspace } from "./released.js";
import { read, write } from "./storage.js";
import { store } from "./store.js";

/** @import { State } from "./store.js" */

/** @typedef {{ref: string, identity?: string}} Bookmark The run to fetch again. */
/** @typedef {Pick<State, "draft"> & Partial<Pick<State, "settings" | "setup">> & {run: Bookmark | null, isLive?: boolean, scene?: State["scene"]}} Workspace */

/** @param {State} state */
const bookmarkOf = ({ run }) =>
  run?.ref && (run.status !== "live" || run.holdAfter) ? { ref: run.savedAs ?? run.ref, identity: run.identity } : null;

/** Returns what it found. */
export async function restoreWorkspace() {
  /** @type {Workspace | null} */
  const own = read("sessionStorage", "workspace") ?? releasedWorkspace("sessionStorage");
  /** @type {Workspace | null} */
  const found = own ?? read("localStorage", "workspace") ?? releasedWorkspace("localStorage");
  if (!found) return null;
  const { draft, settings, setup = store.get().setup } = found;
  const history = { past: [], future: [], ...read("sessionStorage", "history") };
  await Promise.all([draft, ...history.past, ...history.future].map(learnShapesOf)).catch(() => {}); // they show as squares
  store.set({
    draft: own ? draft : { ...draft, id: newId() },
    setup,
    ...(settings && isOffered(settings) && { settings }),
    ...history,
    ...read("sessionStorage", "views"),
    experiment: read("sessionStorage", "experiment"),
  });
  return { ...found, isLive: Boolean(own?.isLive), scene: own && read("sessionStorage", "hand") };
}

export function keepWorkspace() {
  let warned = false;
  /** @param {State} state */
  const keep = (state) => {
    const { draft, settings, setup } = state;
    const workspace = { draft, settings, setup, run: bookmarkOf(state), isLive: state.run?.status === "live" };
    write("localStorage", "workspace", workspace);
    if (write("sessionStorage", "workspace", workspace)) return;
    write("sessionStorage", "history", null); // the draft comes first
    if (write("sessionStorage", "workspace", workspace) || warned) return;
    warned = true;
    tell("This browser cannot keep the draft through a reload. Save it, or download it.", { kind: "error" });
  };
  /** @type {(name: string, value: unknown) => unknown} An old value must not outlive a new one that does not fit. */
  const keepOwn = (name, value) => write("sessionStorage", name, value) || write("sessionStorage", name, null);

  store.watch(
    (state) => [state.draft, state.settings, state.setup, bookmarkOf(state)?.ref, state.run?.status],
    keep,
    [],
  );
  store.watch(
    ({ past, future }) => [past, future.length],
    ({ past, future }) => keepOwn("history", { past, future }),
  );
  store.watch(
    ({ views }) => [views],
    ({ views }) => keepOwn("views", { views }),
  );
  store.watch(
    ({ scene }) => [scene],
    ({ scene }) => keepOwn("hand", scene?.hand && !scene.hand.busy && scene.hand.mode !== "arm" ? scene : null),
  );
  // The server stores all experiments but a visitor's.
  store.watch(
    ({ experiment }) => [experiment?.id ? null : experiment],
    ({ experiment }) =>
      keepOwn("experiment", experiment?.cells.length && !experiment.id ? { ...experiment, busy: false } : null),
  );
}
