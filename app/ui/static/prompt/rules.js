// Reads and changes the rules of a goal. The server's table of rule kinds tells what each is made of.

import { catalogue } from "../api/catalogue.js";
import { find, onTable } from "./document.js";

/** @import { Rule, RulePart } from "../api/types.js" */
/** @import { Frame, Prompt } from "./document.js" */

const NAMING = ["mover", "thing", "marking", "frame"];

/** @param {RulePart} part */
export const takesNames = ({ takes }) => NAMING.includes(takes);

/** @param {Rule} rule */
export const kindOf = (rule) => (rule === "then" ? rule : Object.keys(rule)[0]);

/** @param {Rule} rule */
export const partsOf = (rule) => catalogue.rules[kindOf(rule)]?.parts ?? [];

/**
 * The value of each of its parts, or null where one is left out.
 * @type {(rule: Rule) => any[]}
 */
export function valuesOf(rule) {
  const [value] = Object.values(rule);
  return partsOf(rule).map(({ key, depth }) => {
    if (key === null) return value;
    return typeof key === "number" && depth ? value.slice(key) : (value[key] ?? null);
  });
}

/** @type {(kind: string, values: any[]) => Rule} */
export function ruleOf(kind, values) {
  const { parts } = catalogue.rules[kind];
  if (parts[0].key === null) return { [kind]: values[0] };
  if (parts[0].key === 0)
    return { [kind]: parts.flatMap(({ depth }, index) => (depth ? values[index] : [values[index]])) };
  return { [kind]: Object.fromEntries(parts.map(({ key }, index) => [key, values[index]])) };
}

/** @type {(rule: Rule, wanted?: (part: RulePart) => boolean) => string[]} */
export const namesIn = (rule, wanted = takesNames) =>
  valuesOf(rule).flatMap((value, index) => (wanted(partsOf(rule)[index]) ? [value ?? []].flat(2) : []));

/**
 * Whether a part has all that it needs.
 * @type {(part: RulePart, value: any) => boolean}
 */
export const isComplete = ({ depth, least, optional }, value) =>
  depth ? value.length >= least : optional || value !== null;

/**
 * Where `rename` gives null, the thing is gone. A list goes on without it if it can, and else the rule goes too.
 * @type {(rule: Rule, rename: (name: string) => string | null) => Rule[]}
 */
export function renamedRule(rule, rename) {
  if (rule === "then") return [rule];
  /** @type {(value: any) => any} */
  const renamed = (value) =>
    Array.isArray(value) ? value.map(renamed).filter((each) => each?.length) : value && rename(value);
  const parts = partsOf(rule);
  const values = valuesOf(rule).map((value, index) => (takesNames(parts[index]) ? renamed(value) : value));
  return parts.every((part, index) => isComplete(part, values[index])) ? [ruleOf(kindOf(rule), values)] : [];
}

/**
 * `either` and `exactly` only qualify the conditions.
 * @param {Rule} rule
 */
export const isQualifier = (rule) => ["either", "exactly"].includes(kindOf(rule));

/**
 * Drop the qualifiers of conditions that are gone, and stages that are empty.
 * @type {(goal: Rule[], frames: Frame[]) => Rule[]}
 */
export function pruned(goal, frames) {
  const conditions = goal.filter((rule) => !isQualifier(rule));
  const pictured = conditions.flatMap((rule) => (rule !== "then" && find(frames, rule.like)?.objects) || []);
  const movers = conditions.flatMap((rule) => namesIn(rule, ({ takes }) => takes === "mover"));
  const moved = [...movers, ...pictured.map(({ name }) => name)];
  const named = conditions.flatMap((rule) => namesIn(rule));
  /** @param {Rule} rule */
  const needed = (rule) => {
    if (kindOf(rule) === "either") return namesIn(rule).some((name) => moved.includes(name));
    return kindOf(rule) !== "exactly" || named.includes(namesIn(rule)[0]) || conditions.map(kindOf).includes("like");
  };
  return goal
    .filter(needed)
    .filter((rule, index, all) => rule !== "then" || (all[index + 1] ?? "then") !== "then")
    .filter((rule, index) => index || rule !== "then");
}

/**
 * Why the goal cannot be judged on this table for now: an object is off it, or the tool is another.
 * @type {(prompt: Prompt) => {absent: string} | {tool: string} | null}
 */
export function obstacleTo(prompt) {
  const present = [...onTable(prompt), ...prompt.frames].map(({ name }) => name);
  const absent = prompt.goal.flatMap((rule) => namesIn(rule)).find((name) => !present.includes(name));
  const tool = prompt.goal
    .map((rule) => catalogue.rules[kindOf(rule)]?.tool)
    .find((each) => each && each !== prompt.tool);
  return absent ? { absent } : tool ? { tool } : null;
}
