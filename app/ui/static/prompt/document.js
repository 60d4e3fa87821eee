// A prompt as the page holds it, and its conversion from and to a prompt file's content.

import { entries } from "../api/json.js";

/** @import { Document, Photo, Point, Rule } from "../api/types.js" */

/**
 * Objects and frames are lists. A frame has either `objects`, each with a place of its own, or a `photo`.
 * @typedef {{shape?: string, texture?: string, image?: string | null}} Look
 * @typedef {Look & {name: string, at: Point | null, yaw: number, size: number, height: number}} Thing
 * @typedef {Thing & {at: Point}} PlacedThing
 * @typedef {Look & {name: string, at: Point, yaw: number}} Placement
 * @typedef {{name: string, objects?: Placement[], photo?: Photo}} Frame
 * @typedef {{title: string, text: string, tool: string, max_steps: number, objects: Thing[], frames: Frame[],
 *   goal: Rule[]} & Pick<Document, "turns" | "events">} Prompt
 */

/** @param {Record<string, any>} object */
const named = (object) => entries(object).map(([name, fields]) => ({ name, ...fields }));

/** @param {{name: string}[]} list */
const byName = (list) => new Map(list.map(({ name, ...fields }) => [name, fields]));

/** @type {<T extends {name: string}>(list: T[], name: string | null | undefined) => T | undefined} */
export const find = (list, name) => list.find((each) => each.name === name);

/**
 * A prompt has these two only if it uses them.
 * @type {(prompt: Pick<Document, "turns" | "events">) => Pick<Document, "turns" | "events">}
 */
const sequel = ({ turns, events }) => ({ ...(turns?.length && { turns }), ...(events?.length && { events }) });

/** @type {(document: Document) => Prompt} */
export function fromDocument({ title, text, tool, max_steps, goal, turns, events, ...document }) {
  const objects = named(document.objects);
  const frames = entries(document.frames).map(([name, frame]) => {
    const listed = named(frame);
    const kept = objects.flatMap((thing) => listed.filter((each) => each.name === thing.name && !each.at));
    const placed = [...kept, ...listed.filter(({ at }) => at)].map((each) => {
      const { at, yaw } = find(objects, each.name);
      return { ...each, at: each.at ?? at, yaw: each.yaw ?? yaw };
    });
    return { name, objects: placed };
  });
  const photos = entries(document.photos).map(([name, photo]) => ({ name, photo }));
  return { title, text, tool, max_steps, goal, objects, frames: [...frames, ...photos], ...sequel({ turns, events }) };
}

/** @param {Prompt} prompt */
export const toDocument = ({ title, text, tool, max_steps, objects, frames, goal, turns, events }) => ({
  title,
  text: text.trim(),
  tool,
  max_steps,
  objects: byName(objects),
  frames: new Map(frames.flatMap((each) => (each.objects ? [[each.name, byName(each.objects)]] : []))),
  photos: new Map(frames.flatMap((each) => (each.photo ? [[each.name, each.photo]] : []))),
  goal,
  ...sequel({ turns, events }),
});

/**
 * A document of these objects and the prompt's tool, for a request that no other edit should repeat.
 * @type {(prompt: Prompt, objects: Thing[]) => ReturnType<typeof toDocument>}
 */
export const onlyObjects = ({ tool }, objects) =>
  toDocument({ title: "", text: ".", tool, max_steps: 1, objects, frames: [], goal: [] });

/** @param {Prompt} prompt */
export const onTable = ({ objects }) => /** @type {PlacedThing[]} */ (objects.filter(({ at }) => at));

/**
 * Complete a frame's objects, or a run's, with their looks.
 * @type {(prompt: Prompt, placements: Placement[]) => PlacedThing[]}
 */
export const dressed = (prompt, placements) =>
  placements.flatMap(({ name, at, yaw, shape, texture }) => {
    const thing = find(prompt.objects, name);
    return thing ? [{ ...thing, at, yaw, shape: shape ?? thing.shape, texture: texture ?? thing.texture }] : [];
  });
