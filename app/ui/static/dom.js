// Builds elements. Strings always become text nodes, so users' text is never read as markup.

function filled(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

/** Replace an element's children. Nested lists are flattened, and false and null are left out. */
export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child !== false && child != null));
  return element;
}

export const html = (tag, attributes = {}, ...children) => filled(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export async function loadImage(src) {
  const image = html("img", { src });
  await image.decode();
  return image;
}

export const percent = (share) => `${Math.round(100 * share)}%`;

const ICONS = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M7.5 5v14M16.5 5v14",
  stop: "M6 6h12v12H6z",
  shuffle: "M3 7h3l10 10h5M3 17h3L16 7h5M18 4l3 3-3 3M18 14l3 3-3 3",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  open: "M3 19V6h6l2 2h8v3M3 19l3-8h16l-3 8z",
  save: "M6 4h12v17l-6-4-6 4z",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  check: "m5 12 5 5 9-10",
  cross: "M6 6l12 12M18 6 6 18",
  dash: "M6 12h12",
  warning: "M12 4 2.5 20h19zM12 10v4M12 17v.1",
};

export const icon = (name) =>
  svg("svg", { class: `icon ${name}`, viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: ICONS[name] }));

const VERDICTS = { success: ["check", "Success"], failure: ["cross", "Failure"], unscored: ["dash", "Unscored"] };

export function verdictBadge(verdict) {
  const [symbol, label] = VERDICTS[verdict] ?? ["dash", "Not run"];
  return html("span", { class: `badge ${verdict ?? "unscored"}` }, icon(symbol), label);
}
