// Under the table: the demo frames, the objects that are only pictured, and the controls for capturing frames.

import { CHIP_TYPE } from "../composer/editor.js";
import { Release, Resume } from "../conversation/conversation.js";
import { chip } from "../prompt/chips.js";
import { find } from "../prompt/document.js";
import { insertChip } from "../state/editing.js";
import { useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { Button, FileButton } from "../widgets/button.js";
import { PICTURES } from "./picture.js";
import {
  captureFrame,
  discard,
  editFrame,
  isCapturing,
  putOn,
  showTable,
  swapFrames,
  thingsOnShow,
  uploadFrame,
} from "./scene.js";

/** @param {import("./scene.js").Scene} scene */
function wayOut({ hand }) {
  if (!hand || hand.mode === "reply")
    return h(Button, { text: hand ? "Show the start" : "Done", look: "plain", onClick: showTable });
  return h("span", { class: "stacked-only" }, h(hand.mode === "arm" ? Release : Resume, null));
}

export function Tray() {
  const state = useStore("draft", "scene");
  const { draft, scene } = state;
  /** @type {(name: string, ...actions: any[]) => any} */
  const item = (name, ...actions) =>
    h(
      "span",
      {
        key: name,
        class: "item",
        "aria-current": scene?.frame === name,
        onDragStart: (event) => event.dataTransfer?.setData(CHIP_TYPE, name),
      },
      h(
        Button,
        { look: "bare", class: "picture", label: `Insert ${name}`, onClick: () => insertChip(name) },
        chip(name, draft),
      ),
      h(
        "span",
        { class: "menu" },
        actions,
        h(Button, {
          icon: "trash",
          label: `Remove ${name}`,
          disabled: Boolean(scene?.hand),
          onClick: () => discard(name),
        }),
      ),
    );
  const frames = draft.frames.map(({ name, photo }, index) => {
    /** @type {(other: {name: string} | undefined, icon: "left" | "right", way: string) => any} */
    const shift = (other, icon, way) =>
      h(Button, {
        icon,
        label: `Move ${name} ${way}`,
        disabled: !other,
        onClick: () => other && swapFrames(name, other.name),
      });
    const edit = h(Button, {
      icon: "edit",
      label: `Edit ${name}`,
      disabled: Boolean(photo),
      onClick: () => editFrame(name),
    });
    return item(
      name,
      shift(draft.frames[index - 1], "left", "earlier"),
      shift(draft.frames[index + 1], "right", "later"),
      edit,
    );
  });
  const shown = thingsOnShow(state);
  const absent = draft.objects
    .filter(({ name }) => !find(shown, name))
    .map(({ name }) =>
      item(name, h(Button, { icon: "plus", label: `Put ${name} on the table`, onClick: () => putOn(name) })),
    );
  const capturing = isCapturing(scene) && [
    h(FileButton, {
      icon: "open",
      label: "Upload a frame's two camera pictures",
      accept: PICTURES,
      multiple: true,
      take: uploadFrame,
    }),
    h(Button, { icon: "camera", text: "Capture", look: "primary", onClick: captureFrame }),
  ];
  return h(
    "div",
    { class: "tray" },
    frames,
    absent,
    scene && !scene.hand?.busy && h("span", { class: "row capturing" }, capturing, wayOut(scene)),
  );
}
