// A prompt document as the page holds it: objects and frames are lists, each item with its `name`.
// A frame has either `objects`, each with a place of its own, or a `photo`.

import { entries, stringify } from "./server.js";
import { toText, toUnits } from "./text.js";

const named = (object) => entries(object).map(([name, fields]) => ({ name, ...fields }));
const byName = (list, fields = (rest) => rest) => new Map(list.map(({ name, ...rest }) => [name, fields(rest)]));

export const find = (list, name) => list.find((each) => each.name === name);

export function fromDocument({ title, text, tool, max_steps, goal, ...document }) {
  const objects = named(document.objects);
  const frames = entries(document.frames).map(([name, frame]) => {
    const listed = named(frame);
    const kept = objects.flatMap((thing) => listed.filter((each) => each.name === thing.name && !each.at));
    const placed = (each) => ({ ...each, at: each.at ?? find(objects, each.name).at, yaw: each.yaw ?? find(objects, each.name).yaw });
    return { name, objects: [...kept, ...listed.filter(({ at }) => at)].map(placed) };
  });
  const photos = entries(document.photos).map(([name, photo]) => ({ name, photo }));
  return signed({ givenTitle: title, title: null, text, tool, max_steps, goal, ownGoal: false, objects, frames: [...frames, ...photos] });
}

/** Blank text would be refused, and `filler` stands in for it where the words do not matter. */
export function toDocument(prompt, filler = "") {
  const { title, givenTitle, text, tool, max_steps, objects, frames } = prompt;
  return {
    title: title ?? (isEdited(prompt) ? "" : givenTitle),
    text: text.trim() || filler,
    tool,
    max_steps,
    objects: byName(objects),
    frames: byName(frames.filter((each) => each.objects), (frame) => byName(frame.objects)),
    photos: byName(frames.filter((each) => each.photo), (frame) => frame.photo),
    goal: goalOf(prompt),
  };
}

export const sourceOf = (prompt) => stringify(toDocument(prompt));

function fingerprint(prompt) {
  const content = JSON.stringify([toText(toUnits(prompt.text, prompt)).trim(), prompt.objects, prompt.frames, prompt.tool]);
  let hash = 0;
  for (let at = 0; at < content.length; at++) hash = (hash * 131 + content.charCodeAt(at)) % 9_007_199_254_737;
  return hash;
}

/** Mark the prompt as the one that its given title and goal belong to. */
export const signed = (prompt) => ({ ...prompt, signature: fingerprint(prompt) });

export const isEdited = (prompt) => prompt.signature !== fingerprint(prompt);

/** A goal that came with the prompt may not fit once that is edited. One that the author set stays. */
export const goalOf = (prompt) => (prompt.ownGoal || !isEdited(prompt) ? prompt.goal : []);

/** The task that the prompt is an untouched episode of, if any. */
export const exampleOf = (prompt) => (prompt.ownGoal || isEdited(prompt) ? null : prompt.example);

export const onTable = (prompt) => prompt.objects.filter(({ at }) => at);

/** Complete a frame's objects, or a run's, with their looks. */
export const dressed = (prompt, placed) =>
  placed.map(({ name, at, yaw, shape, texture }) => {
    const thing = find(prompt.objects, name);
    return { ...thing, at, yaw, shape: shape ?? thing.shape, texture: texture ?? thing.texture };
  });

/** Give every name in a goal's item to `rename`, and return the item with its answers. */
export function mapRule(rule, rename) {
  if (rule === "then" || rule.idle) return rule;
  const [[kind, value]] = Object.entries(rule);
  if (kind === "swept") return { swept: { ...value, blocks: rename(value.blocks), into: rename(value.into), avoiding: value.avoiding && rename(value.avoiding) } };
  if (!Array.isArray(value)) return { [kind]: rename(value) };
  return { [kind]: value.map((each, index) => (index && ["at", "turned", "in_area"].includes(kind) ? each : rename(each))) };
}

/** Drop the items that only qualified conditions which are gone. */
export function pruned(goal) {
  const conditions = goal.filter((rule) => rule !== "then" && !rule.either && !rule.exactly);
  const needed = (rule) =>
    rule.either ? conditions.some((each) => rule.either.includes(namesIn(each)[0])) : !rule.exactly || conditions.some((each) => namesIn(each).includes(rule.exactly));
  return goal.filter(needed).filter((rule, index, all) => rule !== "then" || (index && all[index + 1] && all[index + 1] !== "then"));
}

export function namesIn(rule) {
  const names = [];
  mapRule(rule, (name) => names.push(name));
  return names;
}
