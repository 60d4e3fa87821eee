// Values that several panels share.

export function signal(value) {
  const listeners = [];
  return {
    get: () => value,
    set(next) {
      const previous = value;
      value = next;
      if (next !== previous) listeners.forEach((listener) => listener(value, previous));
    },
    /** Call the listener now, and on every change. */
    follow(listener) {
      listeners.push(listener);
      listener(value);
    },
  };
}

/**
 * A signal that survives a reload. Where the browser refuses storage, it lasts as long as the page.
 * One that is `ownToTab` starts as another tab last left it, and then goes its own way.
 */
export function storedSignal(key, fallback, { ownToTab = false } = {}) {
  const name = `vima-studio.1.${key}`;
  const inEach = (action) =>
    [...(ownToTab ? ["sessionStorage"] : []), "localStorage"].map((store) => {
      try {
        return action(window[store]);
      } catch {
        return null;
      }
    });
  const stored = signal(JSON.parse(inEach((store) => store.getItem(name)).find(Boolean) ?? "null") ?? fallback);
  stored.follow((value) => inEach((store) => store.setItem(name, JSON.stringify(value))));
  return stored;
}

/** The policy and the masks. catalogue.js gives it the server's defaults. */
export const settings = signal(null);

export const policyName = (name) => (name === "expert" ? "scripted expert" : name === "recorded" ? "recorded in VIMA-Bench" : name);

export const masksName = (name) => (name === "simulator" ? "simulator's own" : name === "maskrcnn" ? "Mask R-CNN" : name);

/** The name of the object under the pointer, as a chip or on the table. */
export const hovered = signal(null);

/** The last thing to tell the user, as {kind, text}. */
export const notice = signal(null);

export const complain = (error) => notice.set({ kind: "error", text: error.message });

export const tell = (text) => notice.set({ kind: "done", text });
