// On the whole page, a double click counts once.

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
