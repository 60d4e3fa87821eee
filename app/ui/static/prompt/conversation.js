// The later turns of a prompt, and its events.

import { obstacleTo } from "./rules.js";

/** @import { TableEvent } from "../api/types.js" */
/** @import { Prompt } from "./document.js" */

export const EVENT_KINDS = /** @type {const} */ (["move", "add", "remove"]);

/** @param {TableEvent} event */
export const subjectOf = ({ move, add, remove }) => move ?? add ?? remove ?? "";

/** @param {Prompt} prompt */
export const goesOn = ({ turns, events }) => Boolean(turns?.length || events?.length);

/**
 * The prompt with all that its events add standing on the table, as goals may name those too.
 * @type {<T extends Prompt>(prompt: T) => T}
 */
export const withAdded = (prompt) => ({
  ...prompt,
  objects: prompt.objects.map((each) => ({
    ...each,
    at: each.at ?? prompt.events?.find(({ add }) => add === each.name)?.to ?? null,
  })),
});

/**
 * What of them can be run. An edit of the table may have left an event or a goal without its object.
 * @type {(prompt: Prompt) => Pick<Prompt, "turns" | "events">}
 */
export function runnable(prompt) {
  if (!goesOn(prompt)) return {};
  const { turns = [], events = [] } = prompt;
  const there = new Set(prompt.objects.filter(({ at }) => at).map(({ name }) => name));
  /** @type {(kind: "add" | "remove", name: string) => boolean} */
  const some = (kind, name) => events.some((event) => event[kind] === name);
  return {
    turns: turns.map((turn) => (obstacleTo({ ...withAdded(prompt), goal: turn.goal }) ? { ...turn, goal: [] } : turn)),
    events: events.flatMap((event) => {
      const name = subjectOf(event);
      if (!event.add) return there.has(name) || some("add", name) ? [event] : [];
      return [there.has(name) && !some("remove", name) ? { ...event, add: null, move: name } : event];
    }),
  };
}
