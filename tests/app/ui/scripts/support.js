// What the unit tests share.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { after, beforeEach } from "node:test";
import { ask } from "../../../../app/ui/static/api/client.js";
import { documentOf, newDraft, newId } from "../../../../app/ui/static/prompt/draft.js";
import { store } from "../../../../app/ui/static/state/store.js";
import { h } from "../../../../app/ui/static/view/element.js";
import { render } from "../../../../app/ui/static/view/render.js";

export { ask, assert, h, store };

/** One of the page's modules. */
export const script = (name) => import(`../../../../app/ui/static/${name}.js`);

export const VECTORS = JSON.parse(readFileSync(new URL("vectors.json", import.meta.url)));

export const thing = (name, shape, texture, at) => ({ name, shape, texture, at, yaw: 0, size: 1, height: 1 });

/** A draft with a table on which every kind of rule can be set. */
export const draftWith = (fields) => ({
  ...newDraft(),
  text: "Put {a} in {bowl}.",
  objects: [
    thing("a", "star", "red", [0.45, -0.25]),
    thing("b", "heart", "green", [0.62, -0.05]),
    thing("c", "cross", "yellow", [0.33, -0.05]),
    thing("bowl", "bowl", "blue", [0.4, 0.2]),
  ],
  ...fields,
});

export const unique = (words) => `${words} ${newId()}`;

export const saved = (fields) => ask("/api/prompts", { prompt: documentOf(draftWith(fields)) });

export const draft = () => store.get().draft;

export const root = document.body.appendChild(document.createElement("div"));

export const draw = (...views) =>
  render(
    views.map((View) => (typeof View === "function" ? h(View, null) : View)),
    root,
  );

export const tick = (ms = 0) => new Promise((done) => setTimeout(done, ms));

/** Wait until `check` gives something, and return that. */
export async function until(check) {
  for (const deadline = Date.now() + 45_000; Date.now() < deadline; await tick(10)) {
    const found = await check();
    if (found) return found;
  }
  assert.fail(`It never came: ${check}\n${root.textContent}`);
}

export const says = (words) => until(() => root.textContent.includes(words));

export const all = (selector) => [...root.querySelectorAll(selector)];

export const control = (name, within = root) =>
  [...within.querySelectorAll("button, a, input, textarea, select, [role=button]")].find(
    (each) => (each.getAttribute("aria-label") ?? (each.labels?.[0]?.firstChild ?? each).textContent) === name,
  );

/** Let the page draw what follows from an event. */
export async function fire(target, type, fields = {}) {
  target.dispatchEvent(Object.assign(new Event(type, { bubbles: true, cancelable: true }), fields));
  await tick();
}

export async function click(name, within) {
  await until(() => control(name, within) && !control(name, within).hasAttribute("aria-disabled"));
  const target = control(name, within);
  await (target.type === "submit" && target.form ? fire(target.form, "submit") : fire(target, "click"));
}

export async function enter(name, value) {
  const target = Object.assign(await until(() => control(name)), { value });
  await fire(target, target.tagName === "SELECT" ? "change" : "input");
}

/** Ways for requests to go wrong, for `network.trouble`. */
export const failing = (part) => (path) => (path.includes(part) ? Promise.reject(new TypeError("failed")) : null);
export const losing = (part) => (path, send) =>
  path.includes(part) ? send().then(() => Promise.reject(new TypeError("lost"))) : null;

/** Hold the answers back until the returned function is called. */
export function holding(part) {
  let release;
  const gate = new Promise((done) => (release = done));
  network.trouble = (path, send) => (path.includes(part) ? send().then((answer) => gate.then(() => answer)) : null);
  return release;
}

const [first, { token }] = [store.get(), network];

beforeEach(() => {
  draw();
  Object.assign(network, { token, trouble: null, requests: [] });
  localStorage.clear();
  sessionStorage.clear();
  store.set({ ...first, draft: draftWith() });
});

after(() => setTimeout(() => process.exit(), 50).unref()); // the page's timers would keep Node waiting
