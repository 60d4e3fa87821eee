// A goal's rules in words, with a chip for each name.

import { partsOf, takesNames, valuesOf } from "../prompt/rules.js";

/** @import { Rule, RulePart } from "../api/types.js" */

/** @param {number} metres */
export const centimetres = (metres) => Math.round(1000 * metres) / 10;

/**
 * @template T
 * @param {RulePart} part
 * @param {any} value
 * @param {(name: string) => T} chip
 * @returns {(string | T)[]}
 */
function valueInWords(part, value, chip) {
  if (takesNames(part)) {
    /** @type {string[][]} */
    const groups = part.depth === 2 ? value : [[value].flat()];
    return groups.flatMap((names, index) => [...(index ? [" apart from "] : []), ...names.map(chip)]);
  }
  if (part.takes === "choice") return [part.choices.find(([choice]) => choice === value)?.[1] ?? value];
  if (part.takes === "degrees") return [`${Math.abs(value)}° ${value > 0 ? "counter-" : ""}clockwise`];
  if (part.takes === "length") return [`${[value].flat().map(centimetres).join(" to ")} cm`];
  return [`${value}`];
}

/**
 * @template T
 * @param {Rule} rule
 * @param {(name: string) => T} chip
 * @returns {(string | T)[]}
 */
export function describe(rule, chip) {
  if (rule === "then") return [rule];
  return valuesOf(rule).flatMap((value, index) => {
    const part = partsOf(rule)[index];
    const [before, after] = part.words.split("{}");
    if (value === null || value === part.silent) return [];
    return after === undefined ? [before] : [before, ...valueInWords(part, value, chip), after];
  });
}
