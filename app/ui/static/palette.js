// The visual palette: a shape and a texture for a new object, or another texture for one on the table.

import { catalogue } from "./catalogue.js";
import { button, dialog, fill, html } from "./dom.js";
import { pictureUrl } from "./pictures.js";
import { add, retexture } from "./things.js";

let texture = "red";

const tile = (label, look, attributes) =>
  html("button", { class: "tile", title: label, "aria-label": label, ...attributes }, html("img", { src: pictureUrl("chip", look), alt: "" }));

function swatches(current, choose) {
  const swatch = (name) => tile(name, { shape: "round", texture: name }, { "aria-pressed": `${name === current}`, onclick: () => choose(name) });
  return html("div", { class: "tiles swatches", role: "group", "aria-label": "Textures" }, catalogue.textures.map(swatch));
}

export function openPalette() {
  const shapes = html("div", { class: "tiles", role: "group", "aria-label": "Shapes" });
  const showShapes = () => {
    const choice = ({ name: shape }) => tile(`Add ${texture} ${shape}`, { shape, texture }, { onclick: () => (box.close(), add({ shape, texture })) });
    fill(shapes, catalogue.shapes.map(choice));
  };
  const textures = swatches(texture, (name) => {
    texture = name;
    for (const each of textures.children) each.setAttribute("aria-pressed", each.title === name);
    showShapes();
  });
  showShapes();
  const box = dialog("Add an object", html("h3", {}, "Choose a texture"), textures, html("h3", {}, "Then a shape"), shapes);
}

export function textureButton(thing) {
  const onclick = () => {
    const box = dialog(`Texture of ${thing.name}`, swatches(thing.texture, (name) => (box.close(), retexture(thing.name, name))));
  };
  return button({ icon: "brush", label: "Change the texture", onclick, disabled: Boolean(thing.image) });
}
