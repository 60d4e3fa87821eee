// What all tabs of a browser share. Each item has a key of its own in storage, so no tab overwrites another's.

import { keyOf, keysIn, read, write } from "./storage.js";
import { store } from "./store.js";

/** @import { State } from "./store.js" */
/** @typedef {keyof typeof MOST} List */

/** Past these, the oldest go. */
const MOST = { recentRuns: 30, unsavedDrafts: 20, unsent: 100 };

/** @type {<T extends {time: number}>(items: Record<string, T>) => [string, T][]} */
export const newestFirst = (items) => Object.entries(items).toSorted(([, a], [, b]) => b.time - a.time);

/** @type {(list: List, id: string, item: object | null) => void} */
function mirror(list, id, item) {
  const { [id]: _, ...rest } = store.get()[list];
  store.set({ [list]: item ? { ...rest, [id]: item } : rest });
}

/** @type {(list: List, id: string) => void} */
export function unshare(list, id) {
  write("localStorage", `${list}.${id}`, null);
  mirror(list, id, null);
}

/** @type {<Name extends List>(list: Name, id: string, item: State[Name][string]) => void} */
export function share(list, id, item) {
  write("localStorage", `${list}.${id}`, item);
  mirror(list, id, item);
  const items = /** @type {Record<string, {time: number}>} */ (store.get()[list]);
  for (const [old] of newestFirst(items).slice(MOST[list])) unshare(list, old);
}

const refreshLibrary = () => store.set({ libraryChanges: store.get().libraryChanges + 1 });

/** Have all that shows the library ask for it again, in every tab. */
export function libraryChanged() {
  write("localStorage", "libraryChanged", Math.random());
  refreshLibrary();
}

/** @param {string | null} key */
function takeIn(key) {
  if (key === keyOf("libraryChanged")) refreshLibrary();
  for (const list of /** @type {List[]} */ (Object.keys(MOST))) {
    const id = key?.startsWith(keyOf(`${list}.`)) && key.slice(keyOf(`${list}.`).length);
    if (id) mirror(list, id, read("localStorage", `${list}.${id}`));
  }
}

export function followOtherTabs() {
  keysIn("localStorage", keyOf("")).forEach(takeIn);
  addEventListener("storage", ({ key }) => takeIn(key));
}
