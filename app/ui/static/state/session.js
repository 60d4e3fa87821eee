// Keeps track of who the user is, and of whether the server can be reached.

import { askUntilAnswered, failureListeners, pause } from "../api/client.js";
import { tell } from "./notices.js";
import { store } from "./store.js";

/** @import { User } from "../api/types.js" */

/** @param {User} user */
export const isSignedIn = (user) => user.role !== "visitor";

/** @param {User} user */
export function setUser(user) {
  const { user: before, libraryChanges } = store.get();
  if (user.id !== before.id || user.role !== before.role) store.set({ user, libraryChanges: libraryChanges + 1 });
}

let checking = false;

async function check() {
  if (checking) return;
  checking = true;
  if (store.get().offline) await pause();
  const asked = store.get().user;
  const { user } = await askUntilAnswered("/api/me");
  checking = false;
  const { offline, reconnections, notice, user: before } = store.get();
  if (offline) store.set({ offline: false, reconnections: reconnections + 1 });
  if (notice?.status === 0) tell("The server is back. Try that again.", { kind: "warning" });
  if (before !== asked) return; // they have signed in meanwhile
  if (isSignedIn(before) && !isSignedIn(user))
    tell("Your session has ended. Your draft is kept.", { kind: "error", status: 401 });
  setUser(user);
}

export function watchSession() {
  failureListeners.add(({ status }) => {
    if (!status) store.set({ offline: true });
    if ([0, 401, 403, 404].includes(status)) check(); // to a visitor, private work is missing
  });
  addEventListener("focus", check);
}
