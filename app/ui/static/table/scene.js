// Changes to the draft's objects and frames, in the scene that the plan shows.

import { most } from "../api/catalogue.js";
import { upload } from "../api/client.js";
import { dressed, find, onTable } from "../prompt/document.js";
import { contentOf, untouched, wantedGoal } from "../prompt/draft.js";
import { renamed, retextured, unusedName, withFramesSwapped } from "../prompt/edits.js";
import { freePlace, nextPlace, overlap, restingPlace } from "../prompt/placement.js";
import { namesIn } from "../prompt/rules.js";
import { chipsOf } from "../prompt/text.js";
import { edit, insertChip, undo } from "../state/editing.js";
import { tell } from "../state/notices.js";
import { store } from "../state/store.js";

/** @import { Point } from "../api/types.js" */
/** @import { Frame, Look, PlacedThing, Placement, Prompt } from "../prompt/document.js" */

/**
 * Either the `frame` that is being edited, or the places in a `capture` of demo frames. A capture leaves the table
 * as it was, and its moves are undone by way of `before`. With a `hand`, it holds the table in the middle of a run.
 * @typedef {{frame?: string, capture?: Placement[], hand?: import("./hand.js").Hand, before?: Scene}} Scene
 */

/** @param {Scene | null} scene */
export const isCapturing = (scene) => Boolean(scene?.capture && !scene.hand);

/**
 * Null for the table itself, which also stands in for a frame that an undo has removed.
 * @param {{draft: Prompt, scene: Scene | null}} state
 */
export const placementsOf = ({ draft, scene }) => scene?.capture ?? find(draft.frames, scene?.frame)?.objects ?? null;

/**
 * What the plan shows, from the lowest to the highest.
 * @type {(state?: {draft: Prompt, scene: Scene | null}) => PlacedThing[]}
 */
export function thingsOnShow(state = store.get()) {
  const placements = placementsOf(state);
  return placements ? dressed(state.draft, placements) : onTable(state.draft);
}

/** @param {(list: any[]) => any[]} update */
function rearrange(update) {
  const { draft, scene } = store.get();
  const placements = placementsOf(store.get());
  if (!scene || !placements) edit({ objects: update(draft.objects) });
  else if (scene.capture) store.set({ scene: { ...scene, capture: update(placements), before: scene } });
  else
    edit({
      frames: draft.frames.map((each) => (each.name === scene.frame ? { ...each, objects: update(placements) } : each)),
    });
}

/**
 * An object that has moved onto others lies on top of them.
 * @type {(name: string, fields: Partial<PlacedThing>, place: (thing: PlacedThing, others: PlacedThing[]) => Point) => void}
 */
function change(name, fields, place) {
  const thing = find(thingsOnShow(), name);
  if (!thing) return;
  const others = thingsOnShow().filter((each) => each.name !== name);
  const at = place({ ...thing, ...fields }, others);
  const climbs =
    ("at" in fields || `${at}` !== `${thing.at}`) &&
    others.some((other) => overlap({ ...thing, ...fields, at }, other));
  rearrange((list) => {
    const changed = { ...find(list, name), ...fields, at };
    return climbs
      ? [...list.filter((each) => each.name !== name), changed]
      : list.map((each) => (each.name === name ? changed : each));
  });
}

/** @type {(name: string, fields: {yaw?: number, size?: number}) => void} */
export const adjust = (name, fields) => change(name, fields, restingPlace);

/** @type {(name: string, at: Point) => void} */
export const setDown = (name, at) => change(name, { at }, (thing, others) => restingPlace(thing, others, true));

/** @type {(name: string, way: Point, stride: number) => void} */
export const nudge = (name, way, stride) => change(name, {}, (thing, others) => nextPlace(thing, others, way, stride));

/** @param {string | null} selected */
export const choose = (selected) => store.set({ selected });

/**
 * Returns its name, unless there are too many.
 * @type {(look: Look, wanted?: string) => string | null}
 */
export function add(look, wanted = `${look.texture} ${look.shape}`) {
  const { draft, scene } = store.get();
  const thing = {
    yaw: look.shape?.startsWith("letter") ? 90 : 0,
    size: 1,
    height: 1,
    ...look,
    at: null,
    name: unusedName(draft, wanted),
  };
  if (scene?.hand && scene.hand.mode !== "arm") {
    // The prompt begins as it did, so an example keeps its goal and its title.
    const next = { ...draft, objects: [...draft.objects, thing] };
    const template = untouched(draft);
    if (!edit(template ? { ...next, template: { ...template, content: contentOf(next) } } : next)) return null;
    putOn(thing.name);
    choose(thing.name);
    return thing.name;
  }
  if (!edit({ objects: [...draft.objects, { ...thing, at: freePlace(thing, onTable(draft)) }] })) return null;
  store.set({ scene: null, selected: thing.name });
  return thing.name;
}

/** @type {(name: string, texture: string) => void} */
export function retexture(name, texture) {
  const next = retextured(store.get().draft, name, texture);
  edit(next.prompt);
  choose(next.name);
}

/** @type {(goal: import("../api/types.js").Rule[], name: string) => boolean} */
const names = (goal, name) => goal.some((rule) => namesIn(rule).includes(name));

/**
 * Remove an object or a frame for good, with its chips and its part in the goal.
 * @param {string} name
 */
export function discard(name) {
  const { draft, scene } = store.get();
  edit(renamed(draft, (each) => (each === name ? null : each)));
  if (scene?.frame === name) showTable();
  const after = store.get().draft;
  const action = { text: "Undo", run: () => store.get().draft === after && undo() };
  if (names(wantedGoal(draft), name))
    tell(`The goal named ${name}, and has lost that part.`, { kind: "warning", action });
}

/**
 * An object that the words, a frame or the goal still name stays under the table, from where it can be put back.
 * @param {string} name
 */
export function takeOff(name) {
  const { draft } = store.get();
  const isNamed =
    [draft, ...(draft.turns ?? [])].some(({ text }) => chipsOf({ ...draft, text }).includes(name)) ||
    names(wantedGoal(draft), name) ||
    draft.frames.some(({ objects = [] }) => find(objects, name));
  choose(null);
  if (placementsOf(store.get())) rearrange((list) => list.filter((each) => each.name !== name));
  else if (isNamed) edit({ objects: draft.objects.map((each) => (each.name === name ? { ...each, at: null } : each)) });
  else discard(name);
}

/** @param {string} name */
export function putOn(name) {
  const thing = find(store.get().draft.objects, name);
  if (!thing) return;
  const at = freePlace(thing, thingsOnShow());
  const placed = placementsOf(store.get()) ? { name, at, yaw: thing.yaw } : { ...thing, at };
  rearrange((list) => [...list.filter((each) => each.name !== name), placed]);
}

export const showTable = () => store.set({ scene: null });

/** @param {string} frame */
export const editFrame = (frame) => store.set({ scene: { frame } });

export const startCapture = () =>
  store.set({ scene: { capture: onTable(store.get().draft).map(({ name, at, yaw }) => ({ name, at, yaw })) } });

/** Take back the last move since a frame was captured. Returns whether there was one. */
export function undoMove() {
  const before = store.get().scene?.before;
  if (before) store.set({ scene: before });
  return Boolean(before);
}

/** @param {Omit<Frame, "name">} content */
function addFrame(content) {
  const { draft } = store.get();
  const name = unusedName(draft, "frame");
  if (edit({ frames: [...draft.frames, { name, ...content }] })) insertChip(name);
}

export function captureFrame() {
  const capture = thingsOnShow().map(({ name, at, yaw }) => ({ name, at, yaw }));
  store.set({ scene: { capture } });
  addFrame({ objects: capture });
}

/** @param {File[]} files */
export const uploadFrame = async (files) => addFrame({ photo: await upload("/api/photo", files, most.bytes) });

/** @type {(first: string, second: string) => void} */
export const swapFrames = (first, second) => void edit(withFramesSwapped(store.get().draft, first, second));
