// Puts a prompt in a collection.

import { button, dialog, field, form, html } from "./dom.js";
import { ask, send } from "./server.js";
import { changed } from "./standing.js";
import { complain, tell } from "./state.js";

export const refsOf = ({ items }) => items.map(({ id, run }) => run ?? id);

export const saveCollection = ({ id, title, notes, items }, prompts) =>
  send(id ? "PUT" : "POST", `/api/collections${id ? `/${id}` : ""}`, { title, notes, prompts, was: items?.map((each) => each.id) }).finally(changed);

export async function collect(entry) {
  const own = (await ask("/api/collections?items=0").catch((error) => (complain(error), []))).filter(({ editable }) => editable);
  const add = async (collection) => {
    const whole = collection.id ? await ask(`/api/collections/${collection.id}`) : { ...collection, items: [] };
    await saveCollection(whole, [...new Set([...refsOf(whole), entry.run ?? entry.id])]);
    box.close();
    tell(`It is in “${collection.title}”.`);
  };
  const title = field("New collection", { maxlength: 200, required: true });
  const existing = own.map((each) => button({ text: each.title, plain: true, onclick: () => add(each).catch((error) => (box.close(), complain(error))) }));
  const box = dialog("Add to a collection", html("div", { class: "row wrap" }, existing), form(() => add({ title: title.control.value }), title, button({ text: "Create", primary: true })));
  title.control.focus();
}
