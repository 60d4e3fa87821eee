// Prompt text as the editor holds it: a list of units, each one UTF-16 code unit or a chip.

/** @typedef {string | {name: string}} Unit */
/** @typedef {{objects: {name: string}[], frames: {name: string}[]}} Named */
/** @typedef {[number, number]} Span A selection, in units. */

/** @type {(unit: Unit) => unit is {name: string}} */
export const isChip = (unit) => typeof unit !== "string";

/**
 * Braces around anything but one of the prompt's names are ordinary text.
 * @type {(text: string, prompt: Named) => Unit[]}
 */
export function toUnits(text, { objects, frames }) {
  const known = new Set([...objects, ...frames].map(({ name }) => name));
  return (text.match(/\{\{|\}\}|\{[^{}]*\}|./gs) ?? []).flatMap((piece) => {
    if (piece === "{{" || piece === "}}") return [piece[0]];
    const name = piece.slice(1, -1).trim();
    return /** @type {Unit[]} */ (piece.length > 1 && known.has(name) ? [{ name }] : piece.split(""));
  });
}

/** @param {Unit[]} units */
export const toText = (units) =>
  units.map((unit) => (isChip(unit) ? `{${unit.name}}` : "{}".includes(unit) ? unit + unit : unit)).join("");

/**
 * Join neighbouring characters into strings, and turn each chip into whatever `make` returns.
 * @template T
 * @param {Unit[]} units
 * @param {(name: string) => T} make
 * @returns {(string | T)[]}
 */
export function toParts(units, make) {
  /** @type {(string | T)[]} */
  const parts = [];
  units.forEach((unit, index) => {
    if (isChip(unit)) parts.push(make(unit.name));
    else parts.push(index && !isChip(units[index - 1]) ? `${parts.pop()}${unit}` : unit);
  });
  return parts;
}

/**
 * The names of a prompt's chips, in order.
 * @param {Named & {text: string}} prompt
 */
export const chipsOf = (prompt) =>
  toUnits(prompt.text, prompt)
    .filter(isChip)
    .map(({ name }) => name);

/**
 * The prompt with each chip's name in its place.
 * @param {Named & {text: string}} prompt
 */
export const spelt = (prompt) => toParts(toUnits(prompt.text, prompt), (name) => name).join("");

/** @type {(units: Unit[], span: Span, inserted: Unit[]) => {text: string, caret: Span}} */
export function replaced(units, [start, end], inserted) {
  const caret = start + inserted.length;
  return { text: toText(units.toSpliced(start, end - start, ...inserted)), caret: [caret, caret] };
}

/**
 * Put a chip in place of a span, a space away from any word.
 * @type {(units: Unit[], span: Span, name: string) => ReturnType<typeof replaced>}
 */
export function withChip(units, span, name) {
  /** @type {(unit: Unit | undefined, mayTouch: RegExp) => Unit[]} */
  const gap = (unit, mayTouch) => (unit !== undefined && (isChip(unit) || !mayTouch.test(unit)) ? [" "] : []);
  return replaced(units, span, [
    ...gap(units[span[0] - 1], /[\s([“"']/),
    { name },
    ...gap(units[span[1]], /[\s\p{P}]/u),
  ]);
}

/**
 * The chip leaves its old place, and takes a space with it.
 * @type {(units: Unit[], from: number, to: number) => ReturnType<typeof replaced>}
 */
export function withChipMoved(units, from, to) {
  const gone = units[from + 1] === " " && (!from || units[from - 1] === " ") ? 2 : 1;
  const at = to > from ? Math.max(to - gone, from) : to;
  return withChip(units.toSpliced(from, gone), [at, at], /** @type {{name: string}} */ (units[from]).name);
}

/**
 * Where the caret goes after an undo: the end of what changed.
 * @type {(before: Unit[], after: Unit[]) => number}
 */
export function endOfChange(before, after) {
  const same = after.toReversed().findIndex((unit, back) => toText([unit]) !== toText([before.at(-1 - back) ?? "\0"]));
  return same < 0 ? 0 : after.length - same;
}
