// Makes a rule from the choices in the goal builder, and adds it if the server takes it.

import { catalogue } from "../api/catalogue.js";
import { ApiError, request } from "../api/client.js";
import { withAdded } from "../prompt/conversation.js";
import { onTable, toDocument } from "../prompt/document.js";
import { wantedGoal } from "../prompt/draft.js";
import { fingerprint } from "../prompt/fingerprint.js";
import { isComplete, isQualifier, kindOf, namesIn, obstacleTo, pruned, ruleOf, takesNames } from "../prompt/rules.js";
import { figureOf } from "../prompt/shapes.js";
import { edit } from "../state/editing.js";
import { store } from "../state/store.js";
import { eventsOf } from "../table/hand.js";

/** @import { Rule, RulePart } from "../api/types.js" */
/** @import { Prompt } from "../prompt/document.js" */

/** @typedef {"reply" | number | undefined} Owner The follow-up that is being written, an earlier one from 1, or the first prompt. */

/** @type {(draft: import("../prompt/draft.js").Draft, of: Owner) => Rule[]} */
export const goalOf = (draft, of) =>
  (of === "reply" ? draft.replyGoal : of ? draft.turns?.[of - 1]?.goal : wantedGoal(draft)) ?? [];

/** @type {(goal: Rule[], of: Owner) => Partial<import("../prompt/draft.js").Draft>} */
function withGoal(goal, of) {
  if (of === "reply") return { replyGoal: goal };
  const turns = store.get().draft.turns?.map((turn, index) => (index + 1 === of ? { ...turn, goal } : turn));
  return of ? { turns } : { goal, ownGoal: true };
}

/** The draft with all that is on its table at some time. */
export function draftToJudge() {
  const { draft, scene } = store.get();
  return { ...withAdded({ ...draft, events: [...(draft.events ?? []), ...eventsOf(scene)] }), turns: [], events: [] };
}

const [[back, front], [left, right]] = catalogue.table;
/** @type {Record<string, unknown>} */
const FIRST_VALUES = { degrees: -90, length: 0.1, place: [(back + front) / 2, (left + right) / 2] };

/**
 * The names that a part can take.
 * @type {(part: RulePart, prompt: Prompt) => string[]}
 */
export function candidates({ takes }, prompt) {
  const things = onTable(prompt).filter((each) =>
    takes === "mover" ? figureOf(each).movable : takes !== "marking" || figureOf(each).marking,
  );
  return (takes === "frame" ? prompt.frames.filter(({ objects }) => objects) : things).map(({ name }) => name);
}

/**
 * Likely values for a kind of rule: different objects, beginning with the `preferred` one.
 * @type {(kind: string, prompt: Prompt, preferred?: string) => any[]}
 */
export function firstValues(kind, prompt, preferred) {
  /** @type {string[]} */
  const taken = [];
  return catalogue.rules[kind].parts.map((part) => {
    if (part.optional) return null;
    if (!takesNames(part)) return part.choices[0]?.[0] ?? FIRST_VALUES[part.takes];
    if (part.depth) return part.depth === 2 ? [[], []] : [];
    const free = candidates(part, prompt).filter((name) => !taken.includes(name));
    const fixed = onTable(prompt).find((each) => free.includes(each.name) && !figureOf(each).movable)?.name;
    const name = (taken.length ? fixed : free.find((each) => each === preferred)) ?? free[0] ?? null;
    taken.push(name);
    return name;
  });
}

/**
 * What is missing from the choices, in words.
 * @type {(parts: RulePart[], values: any[]) => string | undefined}
 */
function lackIn(parts, values) {
  return parts
    .map((part, index) => {
      const { label, takes, depth, least, most } = part;
      const numbers = [values[index]].flat().filter((each) => typeof each === "number");
      if (numbers.some((each) => !Number.isFinite(each) || (takes === "count" && each % 1)))
        return `${label}: give a ${takes === "count" ? "whole " : ""}number.`;
      if (depth && values[index].length > most) return `${label}: choose at most ${most}.`;
      return isComplete(part, values[index]) ? undefined : `${label}: choose ${depth ? `at least ${least}` : "one"}.`;
    })
    .find(Boolean);
}

/**
 * The server names the field that it refuses, and the table of rules has the words for it.
 * @type {(error: unknown) => unknown}
 */
function inPlainWords(error) {
  const [section, , kind, key] = (error instanceof ApiError && error.field?.split(".")) || [];
  const about = section === "goal" ? catalogue.rules[kind] : undefined;
  const words = about?.parts.find((part) => part.key === key)?.refusal ?? about?.refusal;
  return words ? new Error(words) : error;
}

/**
 * Throws the reason if it cannot be added.
 * @type {(kind: string, choices: any[], asLaterStage?: boolean, of?: Owner) => Promise<void>}
 */
export async function addRule(kind, choices, asLaterStage = false, of = undefined) {
  const { parts, tool } = catalogue.rules[kind];
  const values = choices.map((value, index) =>
    parts[index].depth === 2 ? value.filter((/** @type {string[]} */ group) => group.length) : value,
  );
  const lack = lackIn(parts, values);
  if (lack) throw new Error(lack);
  const [rule, { draft }] = [ruleOf(kind, values), store.get()];
  if (new Set(namesIn(rule)).size < namesIn(rule).length) throw new Error("Pick a different object for each part.");

  const earlier = goalOf(draft, of);
  if ([rule, ...earlier].some((each) => kindOf(each) === "idle") && earlier.length) {
    throw new Error("“Nothing moves” must be the whole goal. Remove the other conditions first.");
  }
  const lastStage = asLaterStage ? [] : earlier.slice(earlier.lastIndexOf("then") + 1);
  if (lastStage.some((each) => fingerprint(each) === fingerprint(rule)))
    throw new Error("The goal has that condition already.");
  /** @type {Rule[]} */
  const goal = asLaterStage && !isQualifier(rule) ? [...earlier, "then", rule] : [...earlier, rule];
  const next = { ...draftToJudge(), goal, tool: tool ?? draft.tool };
  const obstacle = obstacleTo(next);
  if (obstacle)
    throw new Error(
      `The goal is on hold. ${"absent" in obstacle ? `Put ${obstacle.absent} back` : `Use the ${obstacle.tool}`}, or remove its condition.`,
    );
  await request("/api/write", { prompt: { ...toDocument(next), title: "", text: "." } }).catch((error) =>
    Promise.reject(inPlainWords(error)),
  );
  const now = store.get().draft;
  if (now.id !== draft.id || fingerprint(goalOf(now, of)) !== fingerprint(earlier))
    throw new Error("The goal has changed meanwhile. Add it again.");
  edit({ ...withGoal(goal, of), tool: next.tool });
}

/** @type {(index: number, of?: Owner) => void} */
export function removeRule(index, of) {
  const { draft } = store.get();
  edit(withGoal(pruned(goalOf(draft, of).toSpliced(index, 1), draft.frames), of));
}
