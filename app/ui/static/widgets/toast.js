// Shows the notice, at the foot of the window.

import { dismiss } from "../state/notices.js";
import { useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useEffect } from "../view/hooks.js";
import { Button } from "./button.js";
import { icon } from "./icons.js";

const FADE_MS = 10_000;

/**
 * Only the uppermost dialog can be clicked, so each has a toast of its own. `depth` is 0 for the page's.
 * @param {{depth: number}} props
 */
export function Toast({ depth }) {
  const { notice, openDialogs } = useStore("notice", "openDialogs");
  const shown = depth === openDialogs ? notice : null;
  useEffect(() => {
    if (!shown || shown.kind === "error" || shown.stays) return;
    const timer = setTimeout(dismiss, FADE_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  const act = () => {
    dismiss();
    return shown?.action?.run();
  };
  return h(
    "div",
    { role: "status", class: "toasts" },
    shown &&
      h(
        "div",
        { class: `toast ${shown.kind}` },
        icon(shown.kind === "done" ? "check" : "warning"),
        h(
          "span",
          null,
          shown.text,
          " ",
          shown.action && h(Button, { look: "link", text: shown.action.text, onClick: act }),
        ),
        h(Button, { icon: "cross", label: "Dismiss", onClick: dismiss }),
      ),
  );
}
