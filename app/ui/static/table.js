// The table from above. Clicking an object, or a demo frame, puts its chip in the prompt.

import { fill, html, icon, svg } from "./dom.js";
import { draft, newLayout } from "./draft.js";
import { insertChip } from "./editor.js";
import { PLAN, chip, lightsUp, pictureUrl } from "./pictures.js";
import { complain, hovered } from "./state.js";

/** Keeping the focus in the editor keeps its caret in sight. */
const inserts = (name) => ({
  "aria-label": `Insert ${name}`,
  onmousedown: (event) => event.preventDefault(),
  onclick: () => insertChip(name),
});

function object({ name, shape, texture, at: [x, y], yaw, width, outline }) {
  const onkeydown = (event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    insertChip(name);
  };
  const place = { class: "object", transform: `translate(${y} ${x}) rotate(${-yaw})`, "data-name": name };
  return svg(
    "g",
    place,
    svg("image", { href: pictureUrl("sprite", shape, texture), x: -width / 2, y: -width / 2, width, height: width }),
    svg(
      "polygon",
      { points: outline.map(([x, y]) => `${y},${x}`).join(" "), role: "button", tabindex: 0, onkeydown, ...inserts(name), ...lightsUp(name) },
      svg("title", {}, name),
    ),
  );
}

function grid() {
  const steps = (first, count) => Array.from({ length: count }, (_, index) => (first + index / 10).toFixed(2));
  const lines = [...steps(-0.5, 11).map((y) => `M${y} 0.22v0.56`), ...steps(0.3, 5).map((x) => `M-0.54 ${x}h1.08`)];
  return svg("path", { class: "grid", d: lines.join("") });
}

function tray(view) {
  const onTable = new Set(view.table.map(({ name }) => name));
  const names = [...Object.keys(view.frames), ...Object.keys(view.looks).filter((name) => !onTable.has(name))];
  if (!names.length) return html("span", { class: "hint" }, "Click an object to put its picture in the prompt.");
  return [
    html("span", { class: "hint" }, "Click an object, or a picture:"),
    names.map((name) => html("button", { class: "picture", ...inserts(name) }, chip(name, view))),
  ];
}

export function mount({ element }) {
  const plan = svg("svg", { class: "plan", viewBox: `${PLAN.left} ${PLAN.top} ${PLAN.width} ${PLAN.height}` });
  const pictures = html("div", { class: "tray" });
  const shuffle = html("button", { class: "button quiet", onclick: () => newLayout().catch(complain) }, icon("shuffle"), "New layout");
  draft.follow((current, previous) => {
    shuffle.disabled = !current;
    if (!current || current.view === previous?.view) return;
    fill(plan, grid(), current.view.table.map(object));
    fill(pictures, tray(current.view));
  });
  hovered.follow((name) => {
    for (const each of plan.querySelectorAll(".object")) each.classList.toggle("lit", each.dataset.name === name);
  });
  const heading = html("div", { class: "heading" }, html("h2", {}, "Table"), shuffle);
  fill(element, html("section", { class: "card table", "aria-label": "Table" }, heading, plan, pictures));
}
