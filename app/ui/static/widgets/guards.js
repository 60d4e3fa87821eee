// Rules for the whole page: a double click counts once, and a redraw never takes the focus away.

import { options } from "../vendor/preact.js";

const TAKES_REPEATS = "[data-repeats], input, textarea, select, label, [contenteditable]";

/** The second click may land on something that the first has changed or uncovered, such as Stop in the place of Run. */
export function ignoreRepeats() {
  /** @type {(event: Event, isRepeat: boolean) => void} */
  const swallow = (event, isRepeat) => {
    if (!isRepeat || /** @type {Element} */ (event.target).closest?.(TAKES_REPEATS)) return;
    event.preventDefault();
    event.stopPropagation();
  };
  addEventListener("click", (event) => swallow(event, event.detail > 1), true);
  addEventListener("keydown", (event) => swallow(event, event.repeat && event.key === "Enter"), true);
}

/** Panels are updated in place, but an element loses the focus even when it is only moved within its list. */
export function keepFocus() {
  options.debounceRendering = (draw) =>
    queueMicrotask(() => {
      const focused = /** @type {HTMLElement | null} */ (document.activeElement);
      draw();
      if (focused?.isConnected && document.activeElement === document.body) focused.focus({ preventScroll: true });
    });
}
