// A panel with a title, and the button that downloads a picture of it.

import { h } from "../view/element.js";
import { useRef } from "../view/hooks.js";
import { Button } from "./button.js";
import { saveFile } from "./downloads.js";
import { snapshot } from "./snapshot.js";

/** @import { Children } from "../view/element.js" */

export function SnapshotButton() {
  const place = useRef(/** @type {HTMLElement | null} */ (null));
  const onClick = async () => {
    const panel = /** @type {HTMLElement} */ (place.current?.closest(".card"));
    saveFile(await snapshot(panel), `${panel.getAttribute("aria-label")?.toLowerCase()}.png`);
  };
  return h(
    "span",
    { ref: place, class: "snapshot" },
    h(Button, { icon: "snapshot", label: "Download this panel as PNG", onClick }),
  );
}

/** @param {{title: string, note?: Children, controls?: Children, children?: Children}} props */
export const Panel = ({ title, note, controls, children }) =>
  h(
    "section",
    { class: `card ${title.toLowerCase()}`, "aria-label": title },
    h(
      "div",
      { class: "heading" },
      h("h2", null, title, note && h("small", { class: "hint" }, " ", note)),
      h("div", { class: "row" }, controls, h(SnapshotButton, null)),
    ),
    children,
  );
