// The prompt being written, with undo. Loading an example or a saved prompt can be undone too.
//
// A draft is {view, example, text, title}: the server's view of the document that it started from, the
// {task, level} that this is an example of, the text as it is now, and a title if the user has typed one.

import { ask } from "./server.js";
import { signal, storedSignal } from "./state.js";
import { toText, toUnits } from "./text.js";

const MOST_UNDOS = 200;
const PAUSE_MS = 700;

export const draft = storedSignal("draft", null);
export const canUndo = signal(false);

const past = [];
let future = [];
let typedAt = 0;

/** Keystrokes that follow one another closely are undone together. */
export function change(fields, { typing = false } = {}) {
  if (draft.get() && !(typing && Date.now() - typedAt < PAUSE_MS)) past.push(draft.get());
  past.splice(0, past.length - MOST_UNDOS);
  future = [];
  typedAt = typing ? Date.now() : 0;
  show({ ...draft.get(), ...fields });
}

function show(next) {
  draft.set(next);
  canUndo.set(past.length > 0);
}

function travel(from, to) {
  if (!from.length) return;
  to.push(draft.get());
  typedAt = 0;
  show(from.pop());
}

export const undo = () => travel(past, future);
export const redo = () => travel(future, past);

export const load = (view, example = null) => change({ view, example, text: view.text, title: null });

const spelling = (text, view) => toText(toUnits(text, view)).trim();

export const isEdited = ({ view, text }) => spelling(text, view) !== spelling(view.text, view);

/** The draft as the server takes it. */
export function outgoing(current = draft.get()) {
  const { view, text, title } = current;
  return { source: view.source, text: isEdited(current) ? text : view.text, title };
}

export async function loadExample({ task, level }, seed) {
  load(await ask(`examples/${task}?level=${level}${seed == null ? "" : `&seed=${seed}`}`), { task, level });
}

/** An untouched example becomes a new episode of its task. Any other prompt keeps its words and objects. */
export async function newLayout() {
  const { example, view } = draft.get();
  if (example && !isEdited(draft.get())) return loadExample(example);
  const shuffled = await ask("shuffle", { source: view.source });
  if (draft.get().view === view) change({ view: shuffled });
}
