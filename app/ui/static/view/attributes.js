// Brings one element's attributes and handlers up to date.

/** What the user can change too. These are compared with the element itself, and set last. */
const LIVE = ["value", "checked"];
const SPECIAL = ["children", "ref", ...LIVE];

/** @type {WeakMap<EventTarget, Record<string, unknown>>} */
const handlers = new WeakMap();

/** @param {Event} event */
function dispatch(event) {
  const handler = event.currentTarget && handlers.get(event.currentTarget)?.[event.type];
  if (typeof handler === "function") handler(event);
}

/** @type {(element: any, name: string, value: unknown) => void} */
function setAttribute(element, name, value) {
  if (name.startsWith("on")) {
    const type = name.slice(2).toLowerCase();
    handlers.set(element, { ...handlers.get(element), [type]: value });
    element[value ? "addEventListener" : "removeEventListener"](type, dispatch);
  } else if (typeof element[name] === "boolean") element[name] = Boolean(value);
  else if (value === undefined || value === null || (value === false && !/^(aria|data)-/.test(name)))
    element.removeAttribute(name);
  else element.setAttribute(name, String(value));
}

/** @type {(element: Element, before: Record<string, unknown>, now: Record<string, unknown>) => void} */
export function updateAttributes(element, before, now) {
  for (const name of Object.keys({ ...before, ...now }))
    if (now[name] !== before[name] && !SPECIAL.includes(name)) setAttribute(element, name, now[name]);
}

/**
 * Call it once the element has its children, as a list needs its options.
 * @type {(element: any, props: Record<string, unknown>) => void}
 */
export function updateLiveValues(element, { value, checked }) {
  if (value !== undefined) {
    const text = String(value ?? "");
    if (element.localName === "option") element.setAttribute("value", text);
    else if (element.value !== text) element.value = text;
  }
  if (checked !== undefined) element.checked = Boolean(checked);
}
