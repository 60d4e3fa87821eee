// The table panel: the plan, and the ways to add to it.

import { catalogue } from "../api/catalogue.js";
import { newLayout } from "../composer/opening.js";
import { edit } from "../state/editing.js";
import { useDerived } from "../state/store.js";
import { h } from "../view/element.js";
import { Button } from "../widgets/button.js";
import { openDialog } from "../widgets/dialog.js";
import { capitalised } from "../widgets/format.js";
import { Panel } from "../widgets/panel.js";
import { Select } from "../widgets/select.js";
import { Palette } from "./palette.js";
import { openPicture } from "./picture.js";
import { Plan } from "./plan.js";
import { startCapture } from "./scene.js";
import { Selection } from "./selection.js";
import { Tray } from "./tray.js";

export function Table() {
  const disabled = useDerived(({ scene }) => Boolean(scene));
  const canAdd = useDerived(({ scene }) => !scene || (scene.hand && scene.hand.mode !== "arm" && !scene.hand.busy));
  const value = useDerived(({ draft }) => draft.tool);
  const note = useDerived(({ scene, run }) =>
    scene ? scene.hand && !scene.hand.busy && "now" : run && "at the start",
  );
  const controls = [
    h(Button, {
      icon: "plus",
      text: "Add",
      title: "Add an object",
      disabled: !canAdd,
      onClick: () => openDialog(h(Palette, null)),
    }),
    h(Button, {
      icon: "image",
      text: "Picture",
      title: "Make an object from your own picture",
      disabled: !canAdd,
      onClick: () => openPicture(),
    }),
    h(Button, {
      icon: "camera",
      text: "Frames",
      title: "Capture or upload demo frames",
      disabled,
      onClick: startCapture,
    }),
    h(Button, { icon: "shuffle", label: "New layout", disabled, onClick: newLayout }),
    h(Select, {
      label: "Tool",
      value,
      options: catalogue.tools.map((name) => [name, capitalised(name)]),
      disabled,
      onChange: (tool) => edit({ tool }),
    }),
  ];
  return h(Panel, { title: "Table", note, controls }, h(Plan, null), h(Selection, null), h(Tray, null));
}
