// Icons, and the badge of a verdict.

import { h } from "../view/element.js";
import { capitalised } from "./format.js";

const ICONS = {
  play: "M7 4.5v15l12-7.5z",
  pause: "M7.5 5v14M16.5 5v14",
  stop: "M6 6h12v12H6z",
  shuffle: "M3 7h3l10 10h5M3 17h3L16 7h5M18 4l3 3-3 3M18 14l3 3-3 3",
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-4",
  open: "M3 19V6h6l2 2h8v3M3 19l3-8h16l-3 8z",
  save: "M6 4h12v17l-6-4-6 4z",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  redo: "m16 5 4 4-4 4M20 9H10a5 5 0 0 0 0 10h4",
  plus: "M12 5v14M5 12h14",
  edit: "m4 20 1-5L16 4l4 4L9 19zM14 6l4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  brush: "M12 3c4 5 6 8 6 11a6 6 0 0 1-12 0c0-3 2-6 6-11z",
  image: "M4 5h16v14H4zM4 16l5-5 5 5 2-2 4 4M15 9v.1",
  camera: "M3 8h4l2-3h6l2 3h4v11H3zM12 10a3 3 0 1 0 0 6 3 3 0 0 0 0-6",
  snapshot: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5M12 8v8M9 13l3 3 3-3",
  link: "M10 14a4 4 0 0 0 6 0l3-3a4 4 0 0 0-6-6l-1 1M14 10a4 4 0 0 0-6 0l-3 3a4 4 0 0 0 6 6l1-1",
  left: "m14 6-6 6 6 6",
  right: "m10 6 6 6-6 6",
  up: "m6 14 6-6 6 6",
  down: "m6 10 6 6 6-6",
  check: "m5 12 5 5 9-10",
  cross: "M6 6l12 12M18 6 6 18",
  dash: "M6 12h12",
  fork: "M7 4v9a4 4 0 0 0 4 4h6M7 9h10M14 6l3 3-3 3M14 14l3 3-3 3",
  more: "M5 12h.1M12 12h.1M19 12h.1",
  lock: "M6 11h12v9H6zM9 11V8a3 3 0 0 1 6 0v3",
  globe: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  star: "m12 4 2.5 5.2 5.5.8-4 4 1 5.7-5-2.7-5 2.7 1-5.7-4-4 5.5-.8z",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 20c1-6 13-6 14 0",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  warning: "M12 4 2.5 20h19zM12 10v4M12 17v.1",
  blank: "M6 3h8l5 5v13H6zM14 3v5h5",
  insert: "M4 5h16M12 20V10M8 13l4-4 4 4",
  eye: "M3 12c5-8 13-8 18 0-5 8-13 8-18 0M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  hand: "M8 13V6a1.5 1.5 0 0 1 3 0v5-7a1.5 1.5 0 0 1 3 0v7-5.5a1.5 1.5 0 0 1 3 0V12 9a1.5 1.5 0 0 1 3 0v6a7 7 0 0 1-12.5 3.5L4 14a1.5 1.5 0 0 1 2.3-1.9L8 14",
  send: "M12 19V5M6 11l6-6 6 6",
  step: "M6 5v14l9-7zM18 5v14",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  hidden: "M3 12c5-7 13-7 18 0-5 7-13 7-18 0M4 20 20 4",
};

/** @typedef {keyof typeof ICONS} IconName */

/** @param {IconName} name */
export const icon = (name) =>
  h(
    "svg",
    { class: "icon", "data-icon": name, viewBox: "0 0 24 24", "aria-hidden": true },
    h("path", { d: ICONS[name] }),
  );

/** @type {Record<string, IconName>} */
export const VERDICT_ICONS = { success: "check", failure: "cross", unscored: "dash" };

/** @param {string | null} verdict */
export const verdictBadge = (verdict) =>
  h(
    "span",
    { class: `badge ${verdict ?? "unscored"}` },
    icon(VERDICT_ICONS[verdict ?? "unscored"]),
    capitalised(verdict ?? "not run"),
  );
