// The address tells the tab and what it shows, so a reload, Back and a copied address all lead to the same view.

import { withQuery } from "../api/client.js";
import { store } from "./store.js";

export const TABS = { studio: "Studio", experiments: "Experiments", compare: "Compare", library: "Library" };

/** @typedef {keyof typeof TABS} Tab */
/** @typedef {Record<string, string | number | null | undefined>} Changes A blank value removes its field. */

/** @type {(search: string) => {tab: Tab, view: Record<string, string>}} */
export function readAddress(search) {
  const { tab = "", __theme, ...view } = Object.fromEntries(new URLSearchParams(search));
  return { tab: Object.hasOwn(TABS, tab) ? /** @type {Tab} */ (tab) : "studio", view };
}

/** @type {(tab: Tab, view: Record<string, string>) => string} */
export function addressOf(tab, view) {
  const __theme = new URLSearchParams(location.search).get("__theme"); // Gradio's
  return withQuery(location.pathname, { tab: tab === "studio" ? null : tab, ...view, __theme });
}

/** @param {"pushState" | "replaceState"} how */
function writeAddress(how) {
  const { tab, views } = store.get();
  const address = addressOf(tab, views[tab]);
  if (address !== location.pathname + location.search || !isOwnAddress()) history[how]({ own: true }, "", address);
}

/** Whether the page wrote the address itself, so that this is a reload or a return, and not a link. */
export const isOwnAddress = () => Boolean(history.state?.own);

/**
 * Change what a tab shows, without a step for Back to undo.
 * @type {(tab: Tab, changes: Changes) => void}
 */
export function adjustView(tab, changes) {
  store.set({ views: viewsWith(tab, changes) });
  writeAddress("replaceState");
}

/** @type {(tab: Tab, changes?: Changes) => void} */
export function goTo(tab, changes = {}) {
  store.set({ tab, views: viewsWith(tab, changes) });
  writeAddress("pushState");
}

/** @type {(tab: Tab, changes: Changes) => import("./store.js").State["views"]} */
function viewsWith(tab, changes) {
  const { views } = store.get();
  const fields = Object.entries({ ...views[tab], ...changes }).filter(([, value]) => value);
  return { ...views, [tab]: Object.fromEntries(fields.map(([key, value]) => [key, `${value}`])) };
}

function takeAddress() {
  const { views } = store.get();
  const { tab, view } = readAddress(location.search);
  store.set({ tab, views: { ...views, [tab]: tab === "studio" ? {} : view }, dialog: null });
  // The Studio always shows the draft, and its `p` only tells what that is saved as.
  adjustView(tab, tab === "studio" ? { p: views.studio.p, inspect: view.inspect, guide: view.guide } : {});
}

export function followAddress() {
  takeAddress();
  addEventListener("popstate", takeAddress);
}
