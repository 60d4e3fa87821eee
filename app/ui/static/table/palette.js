// The visual palette: a shape and a texture for a new object, or another texture for one on the table.

import { catalogue } from "../api/catalogue.js";
import { pictureUrl } from "../prompt/pictures.js";
import { h } from "../view/element.js";
import { useState } from "../view/hooks.js";
import { Button } from "../widgets/button.js";
import { closeDialog, Dialog } from "../widgets/dialog.js";
import { add, retexture } from "./scene.js";

/** @import { Look, Thing } from "../prompt/document.js" */

let lastTexture = catalogue.textures[0];

/** @type {(label: string, look: Look, onClick: () => unknown, pressed?: boolean) => import("../view/element.js").VNode} */
const tile = (label, look, onClick, pressed) =>
  h(
    Button,
    { look: "bare", class: "tile", label, "aria-pressed": pressed, onClick },
    h("img", { src: pictureUrl("chip", look), alt: "" }),
  );

/** @param {{value?: string, onChange: (texture: string) => void}} props */
const Swatches = ({ value, onChange }) =>
  h(
    "div",
    { class: "tiles swatches", role: "group", "aria-label": "Textures" },
    catalogue.textures.map((texture) =>
      tile(texture, { shape: "round", texture }, () => onChange(texture), texture === value),
    ),
  );

export function Palette() {
  const [texture, setTexture] = useState(lastTexture);
  const shapes = catalogue.shapes.map(({ name: shape }) =>
    tile(`Add ${texture} ${shape}`, { shape, texture }, () => {
      lastTexture = texture;
      closeDialog();
      add({ shape, texture });
    }),
  );
  return h(
    Dialog,
    { title: "Add an object" },
    h("h3", null, "Choose a texture"),
    h(Swatches, { value: texture, onChange: setTexture }),
    h("h3", null, "Then a shape"),
    h("div", { class: "tiles", role: "group", "aria-label": "Shapes" }, shapes),
  );
}

/** @param {{thing: Thing}} props */
export function Textures({ thing }) {
  /** @param {string} texture */
  const onChange = (texture) => {
    closeDialog();
    retexture(thing.name, texture);
  };
  return h(Dialog, { title: `Texture of ${thing.name}` }, h(Swatches, { value: thing.texture, onChange }));
}
