// The library's search bar. What it asks for is in the address.

import { catalogue, most } from "../api/catalogue.js";
import { adjustView, goTo } from "../state/address.js";
import { isSignedIn } from "../state/session.js";
import { useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { Button } from "../widgets/button.js";
import { capitalised } from "../widgets/format.js";
import { Select } from "../widgets/select.js";
import { Exchange } from "./exchange.js";

/** @import { Option } from "../widgets/select.js" */

export const FILTERS = ["text", "tag", "author", "task", "shape", "verdict"];

/** @type {Record<string, Option[]>} */
const CHOICES = {
  task: catalogue.tasks.map(({ task, number, title }) => [task, `${number}. ${title}`]),
  shape: [...catalogue.shapes, catalogue.picture].map(({ name }) => [name, name]),
  verdict: [
    ["success", "Success"],
    ["failure", "Failure"],
    ["unscored", "Unscored"],
    ["none", "Not run"],
  ],
};

export const clearSearch = () => goTo("library", Object.fromEntries([...FILTERS, "page"].map((name) => [name, null])));

export function SearchBar() {
  const { views, user } = useStore("views", "user");
  const view = views.library;
  const scopes = (isSignedIn(user) ? ["all", "mine", "featured", "bin"] : ["all", "featured"]).map((within) =>
    h(Button, {
      look: "pill",
      text: capitalised(within),
      "aria-pressed": within === (view.within ?? "all"),
      onClick: () => goTo("library", { within: within === "all" ? null : within, page: null }),
    }),
  );
  const filters = FILTERS.map((name) => {
    const value = view[name] ?? "";
    /** @param {string} next */
    const onChange = (next) => adjustView("library", { [name]: next, page: null });
    if (name in CHOICES)
      return h(Select, { label: capitalised(name), value, options: [["", `Any ${name}`], ...CHOICES[name]], onChange });
    return h("input", {
      class: `field ${name}`,
      type: "search",
      "aria-label": name === "text" ? "Search" : capitalised(name),
      placeholder: name === "text" ? "Search titles, words, notes and objects" : `Any ${name}`,
      maxLength: most.title,
      value,
      onInput: ({ currentTarget }) => onChange(currentTarget.value),
    });
  });
  return h(
    "div",
    { class: "card stack finding", role: "search" },
    h(
      "div",
      { class: "heading" },
      h("div", { class: "row" }, scopes),
      h("div", { class: "row" }, isSignedIn(user) && h(Exchange, null)),
    ),
    h("div", { class: "filters" }, filters),
  );
}
