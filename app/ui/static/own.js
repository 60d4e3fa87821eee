// A user's own picture, uploaded, pasted or drawn. Its cut-out is shown before it becomes an object.

import { most } from "./catalogue.js";
import { button, dialog, fileButton, fill, html } from "./dom.js";
import { insertChip } from "./editor.js";
import { upload } from "./server.js";
import { add, stage } from "./things.js";

export const PICTURES = "image/png,image/jpeg,image/webp,image/gif";
const INKS = { red: "#e5484d", orange: "#f58a1f", yellow: "#f5d020", green: "#3fb950", blue: "#3b82f6", purple: "#a855f7", black: "#1b1f2a" };

let showing = null;

function sketchpad(onStroke) {
  const canvas = html("canvas", { class: "sketch", width: 320, height: 320, "aria-label": "Drawing" });
  const pen = Object.assign(canvas.getContext("2d"), { lineCap: "round", lineJoin: "round", strokeStyle: INKS.red, lineWidth: 26 });
  const point = ({ offsetX, offsetY }) => [offsetX, offsetY].map((value) => (value * canvas.width) / canvas.clientWidth);
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    pen.beginPath();
    pen.moveTo(...point(event));
    canvas.onpointermove(event);
  };
  canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && (pen.lineTo(...point(event)), pen.stroke());
  canvas.onpointerup = () => canvas.toBlob((blob) => onStroke(new File([blob], "drawing.png")));
  const ink = ([name, colour], index) =>
    html("input", { type: "radio", name: "ink", class: "ink", style: `background: ${colour}`, "aria-label": name, checked: !index, onchange: () => (pen.strokeStyle = colour) });
  const width = html("input", { type: "range", min: 6, max: 70, value: 26, "aria-label": "Brush width", oninput: () => (pen.lineWidth = width.value) });
  const wipe = button({ text: "Clear", onclick: () => (pen.clearRect(0, 0, 320, 320), onStroke(null)) });
  return [canvas, html("div", { class: "row" }, Object.entries(INKS).map(ink)), html("div", { class: "row" }, width, wipe)];
}

export function openPicture(first) {
  if (showing) return showing(first);
  let [image, asked] = [null, 0];
  const preview = html("div", { class: "cutout", role: "status" });
  const name = html("input", { class: "field", "aria-label": "Name", maxlength: 70, onkeydown: (event) => event.key === "Enter" && (event.preventDefault(), accept.click()) });
  const onclick = () => {
    box.close();
    stage.set(null);
    const added = add({ image }, name.value.trim() || name.placeholder);
    if (added) insertChip(added);
  };
  const accept = button({ text: "Add to the table", primary: true, onclick });
  showing = async (file) => {
    const own = ++asked;
    accept.disabled = true;
    fill(preview, html("p", {}, file ? "Cutting it out…" : "The cut-out appears here."));
    if (!file) return;
    try {
      const answer = await upload("/api/cut-out", [file], most.bytes);
      if (own !== asked) return;
      fill(preview, html("img", { src: (image = answer.image), alt: "The cut-out" }));
      name.placeholder = file.name.replace(/\.\w+$/, "").slice(0, 70);
      accept.disabled = false;
    } catch (error) {
      if (own === asked) fill(preview, html("p", { class: "fault", role: "alert" }, error.message));
    }
  };
  const box = dialog(
    "Your own object",
    html("p", { class: "hint" }, `Choose, paste, drop or draw one thing, on a plain or transparent background. PNG, JPEG, WebP or GIF, up to ${most.bytes / 1e6} MB.`),
    html(
      "div",
      { class: "own" },
      html("div", {}, html("h3", {}, "Draw here"), sketchpad(showing)),
      html("div", {}, html("h3", {}, "The object"), preview, fileButton({ icon: "open", text: "Choose a picture" }, PICTURES, ([file]) => showing(file)), html("div", { class: "row" }, name, accept)),
    ),
  );
  box.addEventListener("close", () => (showing = null));
  showing(first);
}
