// Signing in and out, one's own password, and the accounts that the owner gives out.

import { local, signedIn, user } from "./catalogue.js";
import { button, dialog, field, fill, form, html, select } from "./dom.js";
import { ask, send } from "./server.js";

const ROLES = { author: "Author", curator: "Curator", visitor: "No access" };

const newPassword = (label) => field(label, { type: "password", autocomplete: "new-password", minlength: 8, maxlength: 200, required: true });

/** What the browser holds of the last user's work goes with them. */
async function signOut() {
  await send("DELETE", "/api/session");
  for (const store of [localStorage, sessionStorage]) Object.keys(store).forEach((key) => key.startsWith("vima-studio.") && store.removeItem(key));
  location.reload();
}

export function signIn() {
  const name = field("Name", { autocomplete: "username", required: true });
  const password = field("Password", { type: "password", autocomplete: "current-password", required: true });
  const submit = () => ask("/api/session", { name: name.control.value, password: password.control.value }).then(() => location.reload());
  const hint = html("p", { class: "hint" }, "The owner gives out accounts, and signs in with the link that the server prints when it starts. Your draft is kept.");
  dialog("Sign in", hint, form(submit, name, password, button({ text: "Sign in", primary: true }))).classList.add("narrow");
  name.control.focus();
}

function passwordForm({ id }, label) {
  const password = newPassword(label);
  const submit = () => send("PATCH", `/api/users/${id}`, { password: password.control.value }).then(() => ((password.control.value = ""), "The password is set."));
  return form(submit, password, button({ text: "Set", plain: true }));
}

function people() {
  const list = html("ul", { class: "subjects people" });
  const row = (person) => {
    const fault = html("span", { class: "fault", role: "alert" });
    const role = select(`Role of ${person.name}`, ROLES, (value) => send("PATCH", `/api/users/${person.id}`, { role: value }).catch((error) => fill(fault, error.message)));
    const reset = () => dialog(`A new password for ${person.name}`, passwordForm(person, "New password")).classList.add("narrow");
    return html("li", {}, html("b", {}, person.name), fault, Object.assign(role, { value: person.role }), button({ text: "New password", onclick: reset }));
  };
  const refresh = async () => fill(list, (await ask("/api/users")).filter(({ role }) => role !== "owner").map(row));
  const [name, password, role] = [field("Name", { maxlength: 40, required: true, autocomplete: "off" }), newPassword("First password"), select("Role", { author: "Author", curator: "Curator" })];
  const add = async () => {
    await ask("/api/users", { name: name.control.value, password: password.control.value, role: role.value });
    name.control.value = password.control.value = "";
    await refresh();
  };
  refresh();
  const hint = html("p", { class: "hint" }, "Authors change only their own work. Curators also feature what is published.");
  return [html("h3", {}, "People"), hint, list, form(add, name, password, role, button({ text: "Add", primary: true }))];
}

function account() {
  const heading = html("div", { class: "heading" }, html("span", { class: "hint" }, `You are signed in as ${user.role === "owner" ? "the owner" : `${user.role === "author" ? "an" : "a"} ${user.role}`}.`), button({ text: "Sign out", plain: true, onclick: signOut }));
  dialog(user.name, heading, passwordForm(user, "Your new password"), user.role === "owner" && people());
}

export const accountButton = () => !local && button({ icon: "person", text: html("span", { class: "who" }, signedIn ? user.name : "Sign in"), plain: true, onclick: signedIn ? account : signIn });
