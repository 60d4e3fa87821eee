// The outlines of objects, from above.

import { catalogue } from "../api/catalogue.js";
import { ask, withQuery } from "../api/client.js";

/** @import { Look, Prompt, Thing } from "./document.js" */

const figures = new Map(catalogue.shapes.map((figure) => [figure.name, figure]));

/** @param {Look} look */
export const figureOf = ({ shape }) => figures.get(shape ?? "") ?? catalogue.picture;

/** @param {Thing} thing */
export const radiusOf = (thing) => (figureOf(thing).width * thing.size) / 2;

/**
 * In the order to draw them in: nothing lies under a container.
 * @type {<T extends Look>(things: T[]) => T[]}
 */
export const upwards = (things) => things.toSorted((a, b) => +figureOf(a).movable - +figureOf(b).movable);

/**
 * Prompt files can name shapes that the palette lacks.
 * @param {Look[]} looks
 */
export async function learnShapes(looks) {
  for (const { shape } of looks) {
    if (shape && !figures.has(shape)) figures.set(shape, await ask(withQuery("/page/shape", { name: shape })));
  }
}

/** @param {Prompt} prompt */
export const learnShapesOf = ({ objects, frames }) =>
  learnShapes([...objects, ...frames.flatMap((frame) => frame.objects ?? [])]);
