// The name, the choice of policy and masks, and the account.

import { accountButton } from "./account.js";
import { models } from "./catalogue.js";
import { fill, html, select } from "./dom.js";
import { masksName, policyName, settings } from "./state.js";

function choice(label, key, options) {
  const control = select(label, new Map(options), (value) => settings.set({ ...settings.get(), [key]: value }));
  settings.follow((current) => (control.value = current[key]));
  return html("label", { class: "choice" }, label, control);
}

export function mount(element) {
  const logo = html("img", { src: new URL("logo.svg", import.meta.url), alt: "" });
  const sources = Object.entries(models.masks).map(([name, install]) => [name, masksName(name) + (install ? ` (needs: ${install})` : "")]);
  const choices = [choice("Policy", "policy", models.policies.map((name) => [name, policyName(name)])), choice("Masks", "masks", sources)];
  for (const option of choices[1].querySelectorAll("option")) option.disabled = Boolean(models.masks[option.value]);
  fill(element, html("header", { class: "masthead" }, html("h1", {}, logo, "VIMA Studio"), html("div", { class: "choices" }, choices, accountButton())));
}
