// Success against the amount of a perturbation: a line for each prompt and policy, with its 95% interval.

import { catalogue, labelOf } from "../api/catalogue.js";
import { h } from "../view/element.js";
import { percent } from "../widgets/format.js";

/** @import { Cell } from "../api/types.js" */

const [WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM] = [420, 220, 42, 18, 10, 24];
const COLOURS = ["#d9480f", "#1c7ed6", "#2f9e44", "#ae3ec9", "#e0a000", "#0c9aa8", "#e64980", "#868e96"];

/** @param {{name: string, value: number}} perturbation */
export const amount = ({ name, value }) => (catalogue.perturbations[name].most === 1 ? percent(value) : `${value}`);

/** @param {{series: import("./series.js").Series[]}} props */
export function Curves({ series }) {
  const ends = series.map(({ cells }) => cells[cells.length - 1]);
  const name = ends[0].perturbation?.name ?? "";
  const valueIn = (/** @type {Cell} */ cell) => cell.perturbation?.value ?? 0;
  const values = [...new Set(ends.map(valueIn))];
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const x = (/** @type {number} */ value) =>
    LEFT + (WIDTH - LEFT - RIGHT) * (most > least ? (value - least) / (most - least) : 0.5);
  const y = (/** @type {number} */ rate) => TOP + (HEIGHT - TOP - BOTTOM) * (1 - rate);
  const titleOf = (/** @type {Cell} */ { prompt, policy }) =>
    ends.some((each) => each.prompt) ? `Prompt ${prompt + 1}, ${labelOf(policy)}` : labelOf(policy);
  const lines = [...new Set(ends.map(titleOf))].map((title, index) => ({
    title,
    colour: COLOURS[index % COLOURS.length],
    points: ends
      .filter((cell) => titleOf(cell) === title && cell.tally.judged)
      .map((cell) => ({ value: valueIn(cell), rate: cell.tally.successes / cell.tally.judged, ...cell.tally })),
  }));
  const drawn = lines.map(({ title, colour, points }) => {
    const [low, high] = [0, 1].map((side) => points.map((each) => `${x(each.value)},${y(each.interval[side])}`));
    return h(
      "g",
      { key: title, style: `color: ${colour}` },
      h("polygon", { points: [...low, ...high.toReversed()].join(" ") }),
      h("polyline", { points: points.map((each) => `${x(each.value)},${y(each.rate)}`).join(" ") }),
      points.map(({ value, rate, successes, judged }) =>
        h(
          "circle",
          { cx: x(value), cy: y(rate), r: 3.5 },
          h("title", null, `${title} at ${amount({ name, value })}: ${successes} of ${judged}`),
        ),
      ),
    );
  });
  const { label } = catalogue.perturbations[name];
  return h(
    "figure",
    { class: "curves" },
    h(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": `Success by: ${label}` },
      [0, 0.25, 0.5, 0.75, 1].map((rate) => [
        h("line", { x1: LEFT, x2: WIDTH - RIGHT, y1: y(rate), y2: y(rate) }),
        h("text", { x: LEFT - 8, y: y(rate) + 4, "text-anchor": "end" }, percent(rate)),
      ]),
      values.map((value) =>
        h("text", { x: x(value), y: HEIGHT - 6, "text-anchor": "middle" }, amount({ name, value })),
      ),
      drawn,
    ),
    h(
      "figcaption",
      null,
      h("b", null, label),
      h("span", { class: "hint" }, "Success, shaded to its 95% interval"),
      lines.map(({ title, colour }) => h("span", { class: "key", style: `--key: ${colour}` }, title)),
    ),
  );
}
