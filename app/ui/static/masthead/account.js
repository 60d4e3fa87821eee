// Signing in and out, one's own password, and the accounts that the owner gives out.

import { catalogue, most } from "../api/catalogue.js";
import { ask, send } from "../api/client.js";
import { complain, dismiss, tell } from "../state/notices.js";
import { useQuery } from "../state/query.js";
import { isSignedIn, setUser } from "../state/session.js";
import { forgetEverything } from "../state/storage.js";
import { useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useState } from "../view/hooks.js";
import { Button, Failure } from "../widgets/button.js";
import { closeDialog, Dialog, openDialog } from "../widgets/dialog.js";
import { Field, Form } from "../widgets/form.js";
import { optionsOf, Select } from "../widgets/select.js";

/** @import { User } from "../api/types.js" */

const ROLES = [
  ["author", "Author"],
  ["curator", "Curator"],
  ["visitor", "No access"],
];
const [minLength, maxLength] = catalogue.password_lengths;

/** @param {string} label */
const newPassword = (label) =>
  h(Field, {
    label,
    name: "password",
    type: "password",
    autocomplete: "new-password",
    minLength,
    maxLength,
    required: true,
  });

/** What the browser holds of the last user's work goes with them. */
async function signOut() {
  await send("DELETE", "/api/session");
  forgetEverything();
  location.replace(location.pathname);
}

function SignIn() {
  /** @param {Record<string, string>} values */
  const submit = async (values) => {
    setUser((await ask("/api/session", values)).user);
    closeDialog();
    dismiss();
  };
  return h(
    Dialog,
    { title: "Sign in", class: "narrow" },
    h(
      "p",
      { class: "hint" },
      "The owner gives out accounts, and signs in with the link that the server prints when it starts. Your draft is kept.",
    ),
    h(
      Form,
      { action: "Sign in", submit },
      h(Field, { label: "Name", name: "name", autocomplete: "username", required: true, autofocus: true }),
      h(Field, {
        label: "Password",
        name: "password",
        type: "password",
        autocomplete: "current-password",
        required: true,
      }),
    ),
  );
}

export const signIn = () => openDialog(h(SignIn, null));

/** @param {{person: User, label: string}} props */
function PasswordForm({ person, label }) {
  /** @type {(values: object, form: HTMLFormElement) => Promise<string>} */
  const submit = async (values, form) => {
    await send("PATCH", `/api/users/${person.id}`, values);
    form.reset();
    return "The password is set.";
  };
  return h(Form, { action: "Set", submit }, newPassword(label));
}

function People() {
  const query = useQuery("/api/users");
  /** @type {User[]} */
  const people = query.data ?? [];
  const [resetting, setResetting] = useState("");
  /** @param {User} person */
  const row = (person) => {
    /** @param {string} role */
    const onChange = (role) =>
      send("PATCH", `/api/users/${person.id}`, { role })
        .then(async () => query.replace(await ask("/api/users")))
        .catch(complain);
    return h(
      "li",
      { key: person.id },
      h("b", null, person.name),
      h(Select, { label: `Role of ${person.name}`, value: person.role, options: ROLES, onChange }),
      h(Button, { text: "New password", onClick: () => setResetting(resetting === person.id ? "" : person.id) }),
      resetting === person.id && h(PasswordForm, { person, label: `A new password for ${person.name}` }),
    );
  };
  /** @type {(values: object, form: HTMLFormElement) => Promise<void>} */
  const submit = async (values, form) => {
    await ask("/api/users", values);
    form.reset();
    query.retry();
  };
  return [
    h("h3", null, "People"),
    h("p", { class: "hint" }, "Authors change only their own work. Curators also feature what is published."),
    h(Failure, query),
    h("ul", { class: "subjects people" }, people.filter(({ role }) => role !== "owner").map(row)),
    h(
      Form,
      { action: "Add", submit },
      h(Field, { label: "Name", name: "name", maxLength: most.user_name, required: true, autocomplete: "off" }),
      newPassword("First password"),
      h("select", { name: "role", "aria-label": "Role" }, optionsOf(ROLES.slice(0, -1))),
    ),
  ];
}

/** @param {{user: User}} props */
function Account({ user }) {
  const role = user.role === "owner" ? "the owner" : `${user.role === "author" ? "an" : "a"} ${user.role}`;
  return h(
    Dialog,
    { title: user.name },
    h(
      "div",
      { class: "heading" },
      h("span", { class: "hint" }, `You are signed in as ${role}.`),
      h(Button, { text: "Sign out", look: "plain", onClick: signOut }),
    ),
    h(PasswordForm, { person: user, label: "Your new password" }),
    user.role === "owner" && h(People, null),
  );
}

export function AccountButton() {
  const { user, notice } = useStore("user", "notice");
  useLayoutEffect(() => {
    if (notice?.status === 401 && !notice.action)
      tell(notice.text, { ...notice, action: { text: "Sign in", run: signIn } });
  }, [notice]);
  const text = h("span", { class: "who" }, isSignedIn(user) ? user.name : "Sign in");
  const onClick = isSignedIn(user) ? () => openDialog(h(Account, { user })) : signIn;
  return h(Button, { icon: "person", text, look: "plain", class: "account", onClick });
}
