// Under the table: the demo frames and pictured-only objects, and the controls for capturing frames.

import { most } from "./catalogue.js";
import { find } from "./document.js";
import { button, fileButton, html, refill } from "./dom.js";
import { draft } from "./draft.js";
import { insertChip } from "./editor.js";
import { PICTURES } from "./own.js";
import { chip } from "./pictures.js";
import { upload } from "./server.js";
import { complain } from "./state.js";
import { addFrame, discard, exchangeFrames, putOn, stage, staged } from "./things.js";

export const tray = html("div", { class: "tray" });

function keep(content) {
  const name = addFrame(content);
  if (name) insertChip(name);
}

export const uploadFrame = (files) => upload("/api/photo", files, most.bytes).then((photo) => keep({ photo }), complain);

function item(name, actions) {
  const inserts = { class: "picture", "aria-label": `Insert ${name}`, onclick: () => insertChip(name) };
  const remove = button({ icon: "trash", label: `Remove ${name}`, onclick: () => discard(name) });
  const menu = html("span", { class: "menu" }, actions, remove);
  return html("span", { class: "item", "aria-current": `${stage.get()?.frame === name}` }, html("button", inserts, chip(name, draft.get())), menu);
}

function frameItem({ name, photo }, index, frames) {
  const shift = (by, icon, way) => button({ icon, label: `Move ${name} ${way}`, disabled: !frames[index + by], onclick: () => exchangeFrames(name, frames[index + by].name) });
  const edit = button({ icon: "edit", label: `Edit ${name}`, disabled: Boolean(photo), onclick: () => stage.set({ frame: name }) });
  return item(name, [shift(-1, "left", "earlier"), shift(1, "right", "later"), edit]);
}

function stageControls() {
  const done = button({ text: "Done", onclick: () => stage.set(null) });
  if (!stage.get().rehearsal) return [html("span", { class: "hint" }, `Move things in ${stage.get().frame}.`), done];
  return [
    html("span", { class: "hint" }, "Move things, capture, and repeat."),
    fileButton({ icon: "open", label: "Upload a frame's two camera pictures", multiple: true }, PICTURES, uploadFrame),
    button({ icon: "camera", text: "Capture", primary: true, onclick: () => keep({ objects: stage.get().rehearsal }) }),
    done,
  ];
}

function render() {
  if (!draft.get()) return;
  const { frames, objects } = draft.get();
  const absent = ({ name }) => item(name, button({ icon: "plus", label: `Put ${name} on the table`, onclick: () => putOn(name) }));
  const items = [...frames.map(frameItem), ...objects.filter(({ name }) => !find(staged(), name)).map(absent)];
  const hint = html("span", { class: "hint" }, objects.length ? "Click an object to put its picture in the prompt. Drag it to move it." : "The table is empty. Press Add.");
  refill(tray, items, stage.get() ? html("span", { class: "row staging" }, stageControls()) : !items.length && hint);
}

draft.follow((current, previous) => (current?.objects !== previous?.objects || current?.frames !== previous?.frames) && render());
stage.follow((current, previous) => (current?.frame !== previous?.frame || current?.rehearsal?.length !== previous?.rehearsal?.length) && render());
