// The name, and the choice of policy and masks.

import { fill, html } from "./dom.js";
import { settings } from "./state.js";

const LABELS = { expert: "scripted expert", simulator: "simulator's own" };

function choice(label, key, values) {
  const onchange = ({ target }) => settings.set({ ...settings.get(), [key]: target.value });
  const options = values.map((value) =>
    html("option", { value, selected: value === settings.get()[key] }, LABELS[value] ?? value),
  );
  return html("label", { class: "choice" }, label, html("select", { onchange, "aria-label": label }, options));
}

export function mount({ element, props }) {
  settings.set({ ...settings.get(), policy: props.policy });
  const logo = html("img", { src: new URL("logo.svg", import.meta.url), alt: "" });
  fill(
    element,
    html(
      "header",
      { class: "masthead" },
      html("h1", {}, logo, "VIMA Studio"),
      html("div", { class: "choices" }, choice("Policy", "policy", [...props.policies]), choice("Masks", "masks", ["detector", "simulator"])),
    ),
  );
}
