// The table panel: the plan, the ways to add to it, and the controls of the selected object.

import { find } from "./document.js";
import { button, fill, html, refill, select } from "./dom.js";
import { card } from "./downloads.js";
import { change, draft, newLayout } from "./draft.js";
import { openPicture } from "./own.js";
import { openPalette, textureButton } from "./palette.js";
import { plan } from "./plan.js";
import { complain } from "./state.js";
import { SIZES, add, adjust, rehearse, selected, sized, stage, staged, takeOff, wrapped } from "./things.js";
import { tray } from "./tray.js";

const KEYS = "Enter inserts its picture. Arrows move it, R turns it, + and - resize it, S sets it on top, and Delete removes it.";

function controlsOf(thing) {
  const { name, yaw, size } = thing;
  const turn = (by, icon, way) => button({ icon, label: `Turn ${way}`, onclick: () => adjust(name, { yaw: wrapped(yaw + by) }) });
  const resize = (by, icon, label) => button({ icon, label, disabled: size === SIZES[+(by > 0)], onclick: () => adjust(name, { size: sized(size + by) }) });
  const copy = button({ icon: "copy", label: "Duplicate", onclick: () => add(thing, name.replace(/ \d+$/, "")) });
  return [
    html("b", {}, name),
    turn(15, "undo", "counter-clockwise"),
    turn(-15, "redo", "clockwise"),
    !stage.get() && [resize(-0.1, "dash", "Smaller"), resize(0.1, "plus", "Larger"), textureButton(thing), copy],
    button({ icon: "trash", label: "Delete", onclick: () => takeOff(name) }),
  ];
}

function selection() {
  const bar = html("div", { class: "selection", role: "toolbar", "aria-label": "Selected object" });
  const render = () => {
    const thing = draft.get() && find(staged(), selected.get());
    bar.hidden = !thing;
    bar.classList.toggle("high", thing?.at[0] > 0.55);
    refill(bar, thing && controlsOf(thing));
  };
  [draft, stage, selected].forEach((each) => each.follow(render));
  return bar;
}

export function mount(element) {
  const tool = select("Tool", { suction: "Suction", spatula: "Spatula" }, (value) => change({ tool: value }));
  const actions = [
    button({ icon: "plus", text: "Add", title: "Add an object", onclick: openPalette }),
    button({ icon: "image", text: "Picture", title: "Make an object from your own picture", onclick: () => openPicture() }),
    button({ icon: "camera", text: "Frames", title: "Capture or upload demo frames", onclick: rehearse }),
    button({ icon: "shuffle", label: "New layout", onclick: () => newLayout().catch(complain) }),
    tool,
  ];
  const refresh = () => {
    actions.forEach((each) => (each.disabled = !draft.get() || Boolean(stage.get())));
    tool.value = draft.get()?.tool ?? "suction";
  };
  [draft, stage].forEach((each) => each.follow(refresh));
  const keys = html("span", { id: "table-keys", hidden: true }, KEYS);
  fill(element, card("Table", actions, html("div", { class: "mat" }, plan, selection(), keys), tray));
}
