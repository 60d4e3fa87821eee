// The table from above. A click inserts an object's chip; a drag moves it, or carries its chip to the words.

import { catalogue } from "../api/catalogue.js";
import { dropChip } from "../composer/editor.js";
import { carryOut, pauseAfterThisStep } from "../conversation/actions.js";
import { chip, lightsUp } from "../prompt/chips.js";
import { find } from "../prompt/document.js";
import { PLAN, pictureUrl } from "../prompt/pictures.js";
import { onMat, sized, wrapped } from "../prompt/placement.js";
import { figureOf, radiusOf, upwards } from "../prompt/shapes.js";
import { insertChip } from "../state/editing.js";
import { tell } from "../state/notices.js";
import { store, useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useRef, useState } from "../view/hooks.js";
import { ARROWS } from "../widgets/geometry.js";
import { icon } from "../widgets/icons.js";
import { adjust, choose, nudge, placementsOf, setDown, takeOff, thingsOnShow } from "./scene.js";

/** @import { Point } from "../api/types.js" */
/** @import { PlacedThing } from "../prompt/document.js" */

const MIN_DRAG = { mouse: 4, finger: 8 };
const KEYS =
  "Enter inserts its picture. Arrows move it, R turns it, + and - resize it, S sets it on top, and Delete removes it.";

/** @type {Record<string, Point>} */

/** @param {PlacedThing} thing */
const transform = ({ at: [x, y], yaw, size }) => `translate(${y} ${x}) rotate(${-yaw}) scale(${size})`;

const GRID = (() => {
  /** @type {(range: Point) => string[]} */
  const tenths = ([low, high]) =>
    Array.from({ length: 21 }, (_, at) => (at - 10) / 10)
      .filter((each) => low <= each && each <= high)
      .map(String);
  const [rows, columns] = catalogue.table.map(tenths);
  return [
    ...columns.map((y) => `M${y} ${PLAN.top}v${PLAN.height}`),
    ...rows.map((x) => `M${PLAN.left} ${x}h${PLAN.width}`),
  ].join("");
})();

/**
 * Follow the pointer until it lifts. `end` gets the last event, unless the browser has taken the gesture over.
 * @type {(down: PointerEvent, move: (event: PointerEvent) => void, end: (event: PointerEvent | null, dragged: boolean) => void) => void}
 */
function track(down, move, end) {
  if (down.button || !down.isPrimary) return;
  const done = new AbortController();
  let dragged = false;
  /** @param {PointerEvent} event */
  const follow = (event) => {
    if (event.pointerId !== down.pointerId) return;
    const moved = Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY);
    dragged ||= moved > MIN_DRAG[down.pointerType === "touch" ? "finger" : "mouse"];
    if (event.type === "pointermove") return dragged && move(event);
    done.abort();
    end(event.type === "pointerup" ? event : null, dragged);
  };
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"]))
    addEventListener(type, follow, { signal: done.signal });
}

/** @type {(event: KeyboardEvent, thing: PlacedThing, resizable: boolean) => void} */
function onKey(event, { name, at, yaw, size }, resizable) {
  /** @type {Record<string, () => unknown>} */
  const actions = {
    Enter: () => insertChip(name),
    " ": () => insertChip(name),
    r: () => adjust(name, { yaw: wrapped(yaw - 15) }),
    R: () => adjust(name, { yaw: wrapped(yaw + 15) }),
    s: () => setDown(name, at),
    "+": () => resizable && adjust(name, { size: sized(size + 0.1) }),
    "-": () => resizable && adjust(name, { size: sized(size - 0.1) }),
    Delete: () => takeOff(name),
    Backspace: () => takeOff(name),
    Escape: () => choose(null),
  };
  const way = ARROWS[event.key];
  const action = way ? () => nudge(name, way, event.shiftKey ? 0.05 : 0.01) : actions[event.key];
  if (!action || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  action();
}

export function Plan() {
  const state = useStore("draft", "scene", "selected", "hovered", "meant");
  const plan = useRef(/** @type {SVGSVGElement | null} */ (null));
  /** Whether the click that ends a press is to insert a chip. A finger's tap only selects, and so does one in a frame. */
  const clickInserts = useRef(true);
  /** The object as the pointer now holds it, and where its chip is if that is on its way to the words. */
  const [held, setHeld] = useState(/** @type {{thing: PlacedThing, ghost?: string} | null} */ (null));
  const isFrame = Boolean(placementsOf(state));
  const hand = state.scene?.hand;
  const things = upwards(thingsOnShow(state));

  /** @type {(event: PointerEvent) => Point} */
  const placeOf = ({ clientX, clientY }) => {
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(plan.current?.getScreenCTM()?.inverse());
    return [y, x];
  };
  /** @param {string} name */
  const focus = (name) => {
    choose(name);
    const group = [...(plan.current?.querySelectorAll("g.object") ?? [])].find(
      (each) => each.getAttribute("data-name") === name,
    );
    group?.querySelector("polygon")?.focus({ preventScroll: true });
  };

  /** @type {(down: PointerEvent, thing: PlacedThing) => void} */
  const carry = (down, thing) => {
    const grip = placeOf(down);
    /** @param {PointerEvent} event */
    const target = (event) =>
      /** @type {Point} */ (placeOf(event).map((value, axis) => value - grip[axis] + thing.at[axis]));
    /** @param {PointerEvent} event */
    const isAbove = (event) => event.clientY < (plan.current?.getBoundingClientRect().top ?? 0) - 24;
    /** Who drags while the arm moves means to get in its way, and not to change the start. */
    const interrupts = store.get().run?.status === "live" && !state.scene;
    /** @param {PointerEvent} event */
    const move = (event) => {
      if (isAbove(event)) return setHeld({ thing, ghost: `left: ${event.clientX}px; top: ${event.clientY}px` });
      if (interrupts && !store.get().run?.holdAfter) pauseAfterThisStep();
      setHeld({ thing: { ...thing, at: onMat(target(event)) } });
    };
    track(down, move, (event, dragged) => {
      setHeld(null);
      clickInserts.current = !dragged && (!isFrame || hand?.mode === "reply") && down.pointerType !== "touch";
      if (!event || clickInserts.current || (dragged && dropChip(thing.name, event)) || isAbove(event)) return;
      if (dragged && interrupts && !store.get().scene?.hand)
        return tell("The arm finishes its step first. Move things once it has paused.");
      if (dragged) setDown(thing.name, target(event));
      focus(thing.name);
      carryOut();
    });
  };

  /** @param {PlacedThing} own */
  const object = (own) => {
    const thing = held?.thing.name === own.name ? held.thing : own;
    const [{ name }, { width, outline }] = [thing, figureOf(thing)];
    const marks = [name === state.hovered && "lit", name === state.selected && "chosen"].filter(Boolean);
    const pencil = `rotate(${thing.yaw}) translate(${0.36 * width} ${-0.36 * width}) scale(${0.0011 / thing.size})`;
    return h(
      "g",
      {
        key: name,
        class: ["object", ...marks].join(" "),
        transform: transform(thing),
        "data-name": name,
        "data-tint": isFrame ? undefined : state.meant.get(name),
        ...lightsUp(name),
      },
      h("image", { href: pictureUrl("sprite", thing), x: -width / 2, y: -width / 2, width, height: width }),
      h(
        "polygon",
        {
          points: outline.map(([x, y]) => `${y},${x}`).join(" "),
          role: "button",
          tabindex: 0,
          "aria-label": `Insert ${name}`,
          "aria-describedby": "table-keys",
          onPointerDown: (event) => carry(event, own),
          onClick: ({ detail }) => (clickInserts.current || !detail) && insertChip(name),
          onContextMenu: (event) => {
            event.preventDefault();
            focus(name);
          },
          onKeyDown: (event) => onKey(event, own, !isFrame),
          onFocus: () => choose(name),
        },
        h("title", null, name),
      ),
      h(
        "g",
        { class: "edit", transform: pencil, onClick: () => focus(name) },
        h("circle", { r: 19 }, h("title", null, `Edit ${name}`)),
        h("svg", { x: -11, y: -11, width: 22, height: 22 }, icon("edit")),
      ),
    );
  };

  /**
   * A ring around the selected object, with one knob that turns it and one that resizes it.
   * @param {PlacedThing} thing
   */
  const handles = (thing) => {
    const reach = radiusOf(thing) + 0.022;
    /** @type {(label: string, side: number, fieldsAt: (x: number, y: number) => object) => any} */
    const knob = (label, side, fieldsAt) => {
      /** @param {PointerEvent} event */
      const fields = (event) => fieldsAt(placeOf(event)[0] - thing.at[0], placeOf(event)[1] - thing.at[1]);
      /** @param {PointerEvent} down */
      const onPointerDown = (down) =>
        track(
          down,
          (event) => setHeld({ thing: { ...thing, ...fields(event) } }),
          (event, dragged) => {
            setHeld(null);
            if (event && dragged) adjust(thing.name, fields(event));
            carryOut();
          },
        );
      return h(
        "circle",
        { class: `knob ${label.toLowerCase()}`, cy: side * reach, r: 0.013, onPointerDown },
        h("title", null, label),
      );
    };
    return h(
      "g",
      { class: "handles", transform: transform({ ...thing, size: 1 }) },
      h("circle", { class: "ring", r: reach }),
      knob("Turn", -1, (x, y) => ({ yaw: wrapped(5 * Math.round((Math.atan2(-y, -x) * 36) / Math.PI)) })),
      !isFrame && knob("Resize", 1, (x, y) => ({ size: sized((thing.size * Math.hypot(x, y)) / reach) })),
    );
  };

  const selected = find(things, state.selected);
  const lifted = held && !held.ghost && held.thing;
  const origin = lifted && hand?.mode === "arm" && find(hand.base, lifted.name)?.at;
  const side = lifted ? figureOf(lifted).width : 0;
  return h(
    "div",
    { class: "mat" },
    h(
      "svg",
      {
        ref: plan,
        class: ["plan", isFrame && "framing", hand?.busy && "busy", held && "dragging"].filter(Boolean).join(" "),
        viewBox: `${PLAN.left} ${PLAN.top} ${PLAN.width} ${PLAN.height}`,
        onPointerDown: ({ target }) => /** @type {Element} */ (target).closest(".object, .handles") || choose(null),
        // Not every browser heeds `touch-action` within an SVG, and the page would scroll instead.
        onTouchMove: (event) =>
          /** @type {Element} */ (event.target).closest(".object, .handles") && event.preventDefault(),
        onMouseDown: (event) => event.preventDefault(), // the focus, and so the caret, stay in the editor
      },
      h("path", { class: "grid", d: GRID }),
      things.map(object),
      lifted && origin && h("path", { class: "reach", d: `M${origin.toReversed()}L${lifted.at.toReversed()}` }),
      // A second sprite shows it above the rest, as moving the element itself would end a touch.
      lifted &&
        h("image", {
          href: pictureUrl("sprite", lifted),
          transform: transform(lifted),
          x: -side / 2,
          y: -side / 2,
          width: side,
          height: side,
        }),
      selected && handles(selected),
    ),
    held?.ghost && h("span", { class: "ghost", style: held.ghost }, chip(held.thing.name, state.draft)),
    h("span", { id: "table-keys", hidden: true }, KEYS),
  );
}
