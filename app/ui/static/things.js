// Changes to the draft's objects and frames, and the stage that the table panel shows.
//
// The stage is null for the table itself, {frame} while that frame is edited, and {rehearsal} while demo
// frames are captured. A rehearsal is a list of places, and leaves the table as it was.

import { figureOf, radiusOf } from "./catalogue.js";
import { dressed, find, mapRule, namesIn, onTable, pruned } from "./document.js";
import { change, draft, loads } from "./draft.js";
import { signal } from "./state.js";
import { isChip, toText, toUnits } from "./text.js";

export const SIZES = [0.6, 1.5];
const BOUNDS = [[0.27, 0.73], [-0.48, 0.48]];
const SNAP = 0.028;

export const stage = signal(null);
export const selected = signal(null);

const within = (value, [low, high]) => Math.round(1000 * Math.min(Math.max(value, low), high)) / 1000;
export const onMat = (at) => at.map((value, axis) => within(value, BOUNDS[axis]));
export const sized = (size) => within(Math.round(20 * size) / 20, SIZES);
export const wrapped = (yaw) => 180 - ((((180 - Math.round(yaw)) % 360) + 360) % 360);

const places = (things) => things.map(({ name, at, yaw }) => ({ name, at, yaw }));
const stagedPlaces = () => stage.get()?.rehearsal ?? find(draft.get().frames, stage.get()?.frame)?.objects;

/** What is on the stage, from the lowest to the highest. */
export const staged = () => (stage.get() ? dressed(draft.get(), stagedPlaces()) : onTable(draft.get()));

function restage(update) {
  const { frames, objects } = draft.get();
  if (stage.get()?.rehearsal) stage.set({ rehearsal: update(stagedPlaces()), before: stage.get() });
  else if (stage.get()) change({ frames: frames.map((each) => (each.name === stage.get().frame ? { ...each, objects: update(each.objects) } : each)) });
  else change({ objects: update(objects) });
}

export const adjust = (name, fields) => restage((list) => list.map((each) => (each.name === name ? { ...each, ...fields } : each)));

/** Set an object down on whatever is there. Near the middle of another, it goes to that middle. */
export function setDown(name, at) {
  const below = figureOf(find(staged(), name)).movable && staged().findLast((each) => each.name !== name && Math.hypot(each.at[0] - at[0], each.at[1] - at[1]) < SNAP);
  restage((list) => [...list.filter((each) => each.name !== name), { ...find(list, name), at: below ? below.at : onMat(at) }]);
}

export function unusedName(wanted, but) {
  const stem = wanted.replace(/[{}]/g, "").normalize("NFC").slice(0, 70).trim() || "picture";
  const taken = [...draft.get().objects, ...draft.get().frames].map(({ name }) => name).filter((name) => name !== but);
  for (let number = 1; ; number++) {
    const name = number > 1 || stem === "frame" ? `${stem} ${number}` : stem;
    if (!taken.includes(name)) return name;
  }
}

function freePlace(thing) {
  const inset = Math.min(radiusOf(thing), 0.1);
  const spots = Array.from({ length: 21 * 41 }, (_, index) => [0.25 + 0.025 * Math.floor(index / 41), -0.5 + 0.025 * (index % 41)]);
  const gap = ([x, y]) => Math.min(...staged().map((other) => Math.hypot(other.at[0] - x, other.at[1] - y) - radiusOf(other) - radiusOf(thing)));
  const merit = ([x, y]) => Math.min(gap([x, y]), 0.07, 0.28 - Math.abs(x - 0.5) - inset, 0.53 - Math.abs(y) - inset) - 0.02 * Math.hypot(x - 0.5, y);
  return onMat(spots.reduce((best, spot) => (merit(spot) > merit(best) ? spot : best)));
}

export function add(fields, wanted = `${fields.texture} ${fields.shape}`) {
  const thing = { yaw: fields.shape?.startsWith("letter") ? 90 : 0, size: 1, height: 1, ...fields, name: unusedName(wanted) };
  if (!change({ objects: [...draft.get().objects, { ...thing, at: freePlace(thing) }] })) return null;
  selected.set(thing.name);
  return thing.name;
}

/** The draft's fields with every name put through `rename`. Where that gives null, the thing is gone. */
function renamed(rename) {
  const { text, objects, frames, goal } = draft.get();
  const all = (list) => list.map((each) => ({ ...each, name: rename(each.name) })).filter(({ name }) => name !== null);
  const units = toUnits(text, draft.get()).flatMap((unit) => (isChip(unit) ? all([unit]) : [unit]));
  return {
    text: toText(units),
    objects: all(objects),
    frames: all(frames).map((each) => (each.objects ? { ...each, objects: all(each.objects) } : each)),
    goal: pruned(goal.filter((rule) => namesIn(rule).every((name) => rename(name) !== null))).map((rule) => mapRule(rule, rename)),
  };
}

/** A name that tells the old texture is changed to tell the new one. */
export function retexture(name, texture) {
  const thing = find(draft.get().objects, name);
  const next = name.includes(thing.texture) ? unusedName(`${texture} ${thing.shape}`, name) : name;
  const fields = renamed((each) => (each === name ? next : each));
  change({ ...fields, objects: fields.objects.map((each) => (each.name === next ? { ...each, texture } : each)) });
  selected.set(next);
}

/** Remove an object or a frame, with its chips. */
export const discard = (name) => change(renamed((each) => (each === name ? null : each)));

/** An object that the words or a frame still show stays as a picture. */
export function takeOff(name) {
  const { text, frames, objects, goal } = draft.get();
  const shown = toUnits(text, draft.get()).some((unit) => unit.name === name) || frames.some((frame) => find(frame.objects ?? [], name));
  selected.set(null);
  if (stage.get()) return restage((list) => list.filter((each) => each.name !== name));
  if (!shown) return discard(name);
  change({ objects: objects.map((each) => (each.name === name ? { ...each, at: null } : each)), goal: pruned(goal.filter((rule) => !namesIn(rule).includes(name))) });
}

export function putOn(name) {
  const thing = find(draft.get().objects, name);
  const at = freePlace(thing);
  restage((list) => [...list.filter((each) => each !== thing), stage.get() ? { name, at, yaw: thing.yaw } : { ...thing, at }]);
}

export const rehearse = () => stage.set({ rehearsal: places(onTable(draft.get())) });

/** Take back the last move since a frame was captured, if there is one. */
export function undoMove() {
  const before = stage.get()?.before;
  if (before) stage.set(before);
  return Boolean(before);
}

/** Returns the frame's name, unless there are too many. */
export function addFrame(content) {
  const name = unusedName("frame");
  if (stage.get()?.rehearsal) stage.set({ rehearsal: stagedPlaces() });
  return change({ frames: [...draft.get().frames, { name, ...content }] }) ? name : null;
}

/** Two frames change places in the tray, in the words and in the goal. */
export function exchangeFrames(first, second) {
  const other = (name) => (name === first ? second : name === second ? first : name);
  const { text, goal } = renamed(other);
  const judged = [first, second].every((name) => find(draft.get().frames, name).objects); // a goal cannot name a photo
  change({ text, ...(judged && { goal }), frames: draft.get().frames.map(({ name }) => find(draft.get().frames, other(name))) });
}

loads.follow(() => [stage, selected].forEach((each) => each.set(null)));
draft.follow((current) => {
  if (stage.get() && !stagedPlaces()?.every(({ name }) => find(current.objects, name))) stage.set(null);
});
