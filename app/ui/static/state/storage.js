// The browser's storage. Where the browser refuses it, things last as long as the page.

const PREFIX = "vima-studio.";
const FORMAT = 2;
const LONG = 200;

/** @typedef {"sessionStorage" | "localStorage"} Area The first is a tab's own. */

/** @type {(name: string, format?: number) => string} */
export const keyOf = (name, format = FORMAT) => `${PREFIX}${format}.${name}`;

/** @type {<T>(area: Area, action: (storage: Storage) => T) => T | null} */
export function inStorage(area, action) {
  try {
    return action(window[area]);
  } catch {
    return null;
  }
}

/**
 * An undo history holds each picture many times, and so long strings are written once, in a list of their own.
 * @param {unknown} value
 */
function pack(value) {
  /** @type {Map<string, number>} */
  const strings = new Map();
  const body = JSON.stringify(value, (_, each) => {
    if (typeof each !== "string" || each.length < LONG) return each;
    if (!strings.has(each)) strings.set(each, strings.size);
    return { $string: strings.get(each) };
  });
  return `${JSON.stringify([...strings.keys()])}\n${body}`;
}

/** @param {string} text */
function unpack(text) {
  const [head, body] = text.split("\n");
  const strings = JSON.parse(head);
  return JSON.parse(body, (_, each) => (typeof each?.$string === "number" ? strings[each.$string] : each));
}

/** @type {(area: Area, name: string) => any} */
export const read = (area, name) => inStorage(area, (storage) => unpack(storage.getItem(keyOf(name)) ?? "[]\nnull"));

/**
 * Null removes it. Returns whether that worked.
 * @type {(area: Area, name: string, value: unknown) => boolean}
 */
export const write = (area, name, value) =>
  inStorage(area, (storage) =>
    value === null ? storage.removeItem(keyOf(name)) : storage.setItem(keyOf(name), pack(value)),
  ) !== null;

/** @type {(area: Area, start: string) => string[]} */
export const keysIn = (area, start) => (inStorage(area, Object.keys) ?? []).filter((key) => key.startsWith(start));

export function forgetEverything() {
  for (const area of /** @type {Area[]} */ (["localStorage", "sessionStorage"])) {
    for (const key of keysIn(area, PREFIX)) window[area].removeItem(key);
  }
}
