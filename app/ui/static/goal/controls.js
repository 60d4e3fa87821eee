// The control for each kind of part that a rule can have.

import { chip, Picture } from "../prompt/chips.js";
import { onTable } from "../prompt/document.js";
import { PLAN, planUrl } from "../prompt/pictures.js";
import { onMat } from "../prompt/placement.js";
import { takesNames } from "../prompt/rules.js";
import { h } from "../view/element.js";
import { Button } from "../widgets/button.js";
import { percent } from "../widgets/format.js";
import { ARROWS } from "../widgets/geometry.js";
import { Select } from "../widgets/select.js";
import { candidates } from "./building.js";
import { centimetres } from "./words.js";

/** @import { RulePart } from "../api/types.js" */
/** @typedef {{part: RulePart, value: any, prompt: import("../prompt/document.js").Prompt, onChange: (value: any) => void}} Props */

/**
 * One name or, in a list, several in the order of picking.
 * @param {Props & {label?: string}} props
 */
function Names({ part, value, prompt, onChange, label = part.label }) {
  /** @type {string[]} */
  const chosen = [value ?? []].flat();
  /** @param {string} name */
  const toggle = (name) => {
    if (part.depth) onChange(chosen.includes(name) ? chosen.filter((each) => each !== name) : [...chosen, name]);
    else onChange(part.optional && name === value ? null : name);
  };
  const picks = candidates(part, prompt).map((name) =>
    h(
      Button,
      {
        key: name,
        look: "bare",
        class: "pick",
        label: name,
        "aria-pressed": chosen.includes(name),
        onClick: () => toggle(name),
      },
      chip(name, prompt),
      part.depth === 1 && chosen.includes(name) && h("span", { class: "number" }, chosen.indexOf(name) + 1),
    ),
  );
  const none = h(
    "span",
    { class: "hint" },
    `There is no ${part.takes === "mover" ? "object that can move" : part.takes} yet.`,
  );
  return h("div", { class: "picks", role: "group", "aria-label": label }, picks.length ? picks : none);
}

/**
 * An object is in one group, so picking it takes it out of any other.
 * @param {Props} props
 */
function Groups({ value, onChange, ...rest }) {
  /** @type {string[][]} */
  const groups = value;
  const rows = groups.map((names, index) => {
    /** @param {string[]} picked */
    const change = (picked) =>
      onChange(groups.map((each, own) => (own === index ? picked : each.filter((name) => !picked.includes(name)))));
    return h(Names, { ...rest, value: names, label: `Group ${index + 1}`, onChange: change });
  });
  return h(
    "div",
    { class: "stack" },
    rows,
    h(Button, { look: "link", text: "Another group", onClick: () => onChange([...groups, []]) }),
  );
}

/** @param {Props} props */
function Choice({ part, value, onChange }) {
  const options = part.choices.map(([, words], index) => [`${index}`, words]);
  return h(Select, {
    label: part.label,
    value: `${part.choices.findIndex(([choice]) => choice === value)}`,
    options: part.optional ? [["-1", "anywhere"], ...options] : options,
    onChange: (index) => onChange(part.choices[+index]?.[0] ?? null),
  });
}

/**
 * The field is left to the browser, so that half a number can be typed. A blank one gives `blank`.
 * @type {(label: string, first: number | null, take: (value: any) => void, blank: number | null, placeholder?: string) => any}
 */
const number = (label, first, take, blank, placeholder) =>
  h("input", {
    class: "field",
    type: "number",
    step: "any",
    "aria-label": label,
    placeholder,
    ref: (input) => {
      if (input && input.dataset.filled === undefined)
        Object.assign(input, { value: `${first ?? ""}` }).dataset.filled = "";
    },
    onInput: ({ currentTarget }) => take(currentTarget.value ? currentTarget.valueAsNumber : blank),
  });

/** @param {Props} props */
function Length({ part, value, onChange }) {
  const [least, most = null] = [value].flat();
  /** @type {(from: number, to: number | null) => void} */
  const change = (from, to) => onChange(to === null ? from : [from, to]);
  return h(
    "div",
    { class: "row" },
    number(part.label, centimetres(least), (from) => change(from / 100, most), Number.NaN),
    " to ",
    number("At most", most && centimetres(most), (to) => change(least, to === null ? null : to / 100), null, "exactly"),
    " cm",
  );
}

/** @param {Props} props */
function Place({ part, value: [x, y], prompt, onChange }) {
  /** @param {MouseEvent & {currentTarget: HTMLElement}} event */
  const onPointerDown = ({ clientX, clientY, currentTarget }) => {
    const box = currentTarget.getBoundingClientRect();
    onChange(
      onMat([
        PLAN.top + (PLAN.height * (clientY - box.top)) / box.height,
        PLAN.left + (PLAN.width * (clientX - box.left)) / box.width,
      ]),
    );
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    const way = ARROWS[event.key];
    if (!way) return;
    event.preventDefault();
    onChange(onMat([x + 0.02 * way[0], y + 0.02 * way[1]]));
  };
  const style = `left: ${percent((y - PLAN.left) / PLAN.width)}; top: ${percent((x - PLAN.top) / PLAN.height)}`;
  return h(
    "button",
    {
      type: "button",
      class: "spot",
      "aria-label": `${part.label}: click, or use the arrows`,
      onPointerDown,
      onKeyDown,
    },
    h(Picture, { src: planUrl(onTable(prompt)), draggable: false }),
    h("i", { style }),
  );
}

/** @param {Props} props */
export function PartControl(props) {
  const { part, value, onChange } = props;
  if (takesNames(part)) return h(part.depth === 2 ? Groups : Names, props);
  if (part.takes === "degrees") return number(part.label, -value, (degrees) => onChange(-degrees), Number.NaN);
  if (part.takes === "count") return number(part.label, value, onChange, null, "all");
  return h(part.takes === "length" ? Length : part.takes === "place" ? Place : Choice, props);
}
