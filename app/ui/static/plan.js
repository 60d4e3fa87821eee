// The stage from above. A click inserts an object's chip; a drag moves it, or carries its chip to the words.

import { figureOf, radiusOf } from "./catalogue.js";
import { find } from "./document.js";
import { fill, html, icon, svg } from "./dom.js";
import { draft } from "./draft.js";
import { editor, insertChip } from "./editor.js";
import { PLAN, chip, lightsUp, pictureUrl, upwards } from "./pictures.js";
import { hovered } from "./state.js";
import { adjust, onMat, selected, setDown, sized, stage, staged, takeOff, wrapped } from "./things.js";

const LEAST_DRAG = 4;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

export const plan = svg("svg", { class: "plan", viewBox: `${PLAN.left} ${PLAN.top} ${PLAN.width} ${PLAN.height}` });

const transform = ({ at: [x, y], yaw, size }) => `translate(${y} ${x}) rotate(${-yaw}) scale(${size})`;
const groupOf = (name) => [...plan.querySelectorAll(".object")].find((each) => each.dataset.name === name);

function placeOf({ clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(plan.getScreenCTM().inverse());
  return [y, x];
}

/** Follow the pointer until it lifts. `end` gets the last event, and whether it was a drag. */
function track(down, move, end) {
  if (down.button) return;
  down.preventDefault(); // the focus, and so the caret, stay in the editor
  const done = new AbortController();
  let dragged = false;
  const on = (type, listener) => addEventListener(type, listener, { signal: done.signal });
  on("pointermove", (event) => {
    dragged ||= Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) > LEAST_DRAG;
    plan.classList.toggle("dragging", dragged);
    if (dragged) move(event);
  });
  for (const type of ["pointerup", "pointercancel"]) {
    on(type, (event) => {
      done.abort();
      plan.classList.remove("dragging");
      end(event, dragged);
      render();
    });
  }
}

function carry(down, thing) {
  const [grip, group] = [placeOf(down), groupOf(thing.name)];
  const target = (event) => placeOf(event).map((value, axis) => value - grip[axis] + thing.at[axis]);
  const ghost = html("span", { class: "ghost" }, chip(thing.name, draft.get()));
  const above = (event) => event.clientY < plan.getBoundingClientRect().top - 24;
  const move = (event) => {
    if (group.nextSibling) plan.append(group);
    group.setAttribute("transform", transform(above(event) ? thing : { ...thing, at: onMat(target(event)) }));
    ghost.style = `left: ${event.clientX}px; top: ${event.clientY}px`;
    above(event) ? plan.after(ghost) : ghost.remove();
  };
  track(down, move, (event, dragged) => {
    ghost.remove();
    if (event.type === "pointercancel") return;
    if (!dragged) return stage.get() || event.pointerType === "touch" ? tap(thing.name) : insertChip(thing.name);
    if (editor.contains(document.elementFromPoint(event.clientX, event.clientY))) return insertChip(thing.name, event);
    if (above(event)) return;
    setDown(thing.name, target(event));
    choose(thing.name);
  });
}

/** Nothing hovers on a touch screen, so there a tap also brings the handles. */
function tap(name) {
  if (!stage.get()) insertChip(name);
  selected.set(name);
}

function choose(name) {
  selected.set(name);
  groupOf(name)?.querySelector("polygon").focus({ preventScroll: true });
}

function onKey(event, { name, at, yaw, size }) {
  const stride = event.shiftKey ? 0.05 : 0.01;
  const resize = (by) => () => stage.get() || adjust(name, { size: sized(size + by) });
  const action = ARROWS[event.key]
    ? () => adjust(name, { at: onMat(at.map((value, axis) => value + stride * ARROWS[event.key][axis])) })
    : {
        Enter: () => insertChip(name),
        " ": () => insertChip(name),
        r: () => adjust(name, { yaw: wrapped(yaw - 15) }),
        R: () => adjust(name, { yaw: wrapped(yaw + 15) }),
        s: () => setDown(name, at),
        "+": resize(0.1),
        "-": resize(-0.1),
        Delete: () => takeOff(name),
        Backspace: () => takeOff(name),
        Escape: () => selected.set(null),
      }[event.key];
  if (!action || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
}

function object(thing) {
  const { name } = thing;
  const { width, outline } = figureOf(thing);
  const control = {
    points: outline.map(([x, y]) => `${y},${x}`).join(" "),
    role: "button",
    tabindex: 0,
    "aria-label": `Insert ${name}`,
    "aria-describedby": "table-keys",
    onpointerdown: (event) => carry(event, thing),
    onmousedown: (event) => event.preventDefault(),
    oncontextmenu: (event) => (event.preventDefault(), choose(name)),
    onkeydown: (event) => onKey(event, thing),
    onfocus: () => selected.set(name),
  };
  const corner = 0.36 * width;
  const onpointerdown = (event) => track(event, () => {}, () => choose(name));
  const badge = { class: "edit", transform: `rotate(${thing.yaw}) translate(${corner} ${-corner}) scale(${0.0011 / thing.size})`, onpointerdown };
  const pencil = icon("edit");
  Object.entries({ x: -11, y: -11, width: 22, height: 22 }).forEach((pair) => pencil.setAttribute(...pair));
  return svg(
    "g",
    { class: "object", transform: transform(thing), "data-name": name, ...lightsUp(name) },
    svg("image", { href: pictureUrl("sprite", thing), x: -width / 2, y: -width / 2, width, height: width }),
    svg("polygon", control, svg("title", {}, name)),
    svg("g", badge, svg("circle", { r: 19 }, svg("title", {}, `Edit ${name}`)), pencil),
  );
}

/** A ring around the selected object, with one knob that turns it and one that resizes it. */
function handles(thing) {
  const reach = radiusOf(thing) + 0.016;
  const knob = (label, side, fieldsAt) => {
    const fields = (event) => fieldsAt(...placeOf(event).map((value, axis) => value - thing.at[axis]));
    const move = (event) => groupOf(thing.name).setAttribute("transform", transform({ ...thing, ...fields(event) }));
    const onpointerdown = (down) => track(down, move, (event, dragged) => dragged && adjust(thing.name, fields(event)));
    return svg("circle", { class: `knob ${label.toLowerCase()}`, cy: side * reach, r: 0.013, onpointerdown }, svg("title", {}, label));
  };
  return svg(
    "g",
    { class: "handles", transform: transform({ ...thing, size: 1 }) },
    svg("circle", { class: "ring", r: reach }),
    knob("Turn", -1, (x, y) => ({ yaw: wrapped(5 * Math.round((Math.atan2(-y, -x) * 36) / Math.PI)) })),
    !stage.get() && knob("Resize", 1, (x, y) => ({ size: sized((thing.size * Math.hypot(x, y)) / reach) })),
  );
}

function grid() {
  const steps = (first, count) => Array.from({ length: count }, (_, index) => (first + index / 10).toFixed(2));
  const lines = [...steps(-0.5, 11).map((y) => `M${y} 0.22v0.56`), ...steps(0.3, 5).map((x) => `M-0.54 ${x}h1.08`)];
  return svg("path", { class: "grid", d: lines.join("") });
}

function showMarks() {
  const thing = draft.get() && find(staged(), selected.get());
  plan.querySelector(".handles")?.remove();
  if (thing) plan.append(handles(thing));
  for (const each of plan.querySelectorAll(".object")) each.classList.toggle("chosen", each.dataset.name === selected.get());
}

function render() {
  if (!draft.get()) return;
  const focused = plan.contains(document.activeElement) && document.activeElement.closest(".object")?.dataset.name;
  fill(plan, grid(), upwards(staged()).map(object));
  plan.classList.toggle("staged", Boolean(stage.get()));
  showMarks();
  if (focused) groupOf(focused)?.querySelector("polygon").focus({ preventScroll: true });
}

plan.addEventListener("pointerdown", ({ target }) => target.closest(".object, .handles") || selected.set(null));
draft.follow((current, previous) => (current?.objects !== previous?.objects || current?.frames !== previous?.frames) && render());
stage.follow(render);
selected.follow(showMarks);
hovered.follow((name) => {
  for (const each of plan.querySelectorAll(".object")) each.classList.toggle("lit", each.dataset.name === name);
});
