// The bar under the plan: the controls of the selected object, or else what to do next.

import { catalogue } from "../api/catalogue.js";
import { find } from "../prompt/document.js";
import { sized, wrapped } from "../prompt/placement.js";
import { insertChip } from "../state/editing.js";
import { useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { Button } from "../widgets/button.js";
import { openDialog } from "../widgets/dialog.js";
import { Textures } from "./palette.js";
import { add, adjust, placementsOf, takeOff, thingsOnShow } from "./scene.js";

/** @import { IconName } from "../widgets/icons.js" */

const HINTS = {
  paused: "The table in mid-run. Drag something, add something, or select it and delete it.",
  reply: "The table as it now is. Use an object in the follow-up, or move it first.",
  busy: "The arm is at work. This shows the table again when it rests.",
  arm: "Drag an object, and the arm takes it there. Its orange knob turns it.",
};

export function Selection() {
  const state = useStore("draft", "scene", "selected");
  const [thing, isFrame] = [find(thingsOnShow(state), state.selected), Boolean(placementsOf(state))];
  if (!thing) {
    const { frame: name, hand } = state.scene ?? {};
    const frame = hand
      ? HINTS[hand.busy ? "busy" : hand.mode]
      : name
        ? `Move things in ${name}.`
        : "Move things, capture, and repeat.";
    const table = matchMedia("(pointer: coarse)").matches
      ? "Tap an object to use it in the prompt or change it. Drag it to move it."
      : "Click an object to put its picture in the prompt. Drag it to move it.";
    return h(
      "p",
      { class: "selection hint" },
      isFrame ? frame : thingsOnShow(state).length ? table : "The table is empty. Press Add.",
    );
  }
  const { name, yaw, size } = thing;
  /** @type {(by: number, icon: IconName, label: string) => any} */
  const turn = (by, icon, label) =>
    h(Button, { icon, label, repeats: true, onClick: () => adjust(name, { yaw: wrapped(yaw + by) }) });
  /** @type {(by: number, icon: IconName, label: string) => any} */
  const resize = (by, icon, label) =>
    h(Button, {
      icon,
      label,
      repeats: true,
      disabled: size === catalogue.sizes[+(by > 0)],
      onClick: () => adjust(name, { size: sized(size + by) }),
    });
  return h(
    "div",
    { class: "selection", role: "toolbar", "aria-label": "Selected object" },
    h("b", null, name),
    h(Button, {
      icon: "insert",
      text: "Insert",
      title: "Put its picture in the prompt",
      onClick: () => insertChip(name),
    }),
    turn(15, "undo", "Turn counter-clockwise"),
    turn(-15, "redo", "Turn clockwise"),
    !isFrame && [
      resize(-0.1, "dash", "Smaller"),
      resize(0.1, "plus", "Larger"),
      h(Button, {
        icon: "brush",
        label: "Change the texture",
        disabled: Boolean(thing.image),
        onClick: () => openDialog(h(Textures, { thing })),
      }),
      h(Button, { icon: "copy", label: "Duplicate", onClick: () => add(thing, name.replace(/ \d+$/, "")) }),
    ],
    h(Button, { icon: "trash", label: "Delete", onClick: () => takeOff(name) }),
  );
}
