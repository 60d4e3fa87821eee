// The name, and the choice of policy and masks.

import { fill, html, select } from "./dom.js";
import { policyName, settings } from "./state.js";

function choice(label, key, options) {
  const control = select(label, options, (value) => settings.set({ ...settings.get(), [key]: value }));
  settings.follow((current) => (control.value = current[key]));
  return html("label", { class: "choice" }, label, control);
}

export function mount({ element, props }) {
  settings.set({ ...settings.get(), policy: props.policy });
  const logo = html("img", { src: new URL("logo.svg", import.meta.url), alt: "" });
  const policies = new Map([...props.policies].map((name) => [name, policyName(name)]));
  const choices = [choice("Policy", "policy", policies), choice("Masks", "masks", { detector: "detector", simulator: "simulator's own" })];
  fill(element, html("header", { class: "masthead" }, html("h1", {}, logo, "VIMA Studio"), html("div", { class: "choices" }, choices)));
}
