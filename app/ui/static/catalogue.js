// The shapes, textures, examples and limits that the server offers, its models, and who the user is.

import { ask } from "./server.js";
import { settings } from "./state.js";

export const [catalogue, models, { user, local }] = await Promise.all(["/page/catalogue", "/page/models", "/api/me"].map((path) => ask(path)));
settings.set(models.default);
export const signedIn = user.role !== "visitor";
export const usableMasks = Object.keys(models.masks).filter((name) => !models.masks[name]);
export const { most } = catalogue;

const figures = new Map(catalogue.shapes.map((figure) => [figure.name, figure]));
const around = (radius) => Array.from({ length: 16 }, (_, at) => [Math.cos, Math.sin].map((wave) => radius * wave((at * Math.PI) / 8)));
const PICTURE = { movable: true, width: catalogue.picture_width, outline: around(0.46 * catalogue.picture_width) };

/** An object from above, at its usual size: {movable, width, outline}. */
export const figureOf = ({ shape }) => figures.get(shape) ?? PICTURE;

export const radiusOf = (thing) => (figureOf(thing).width * thing.size) / 2;

/** Prompt files can name shapes that the palette lacks. */
export async function learnShapes(things) {
  for (const { shape } of things) {
    if (shape && !figures.has(shape)) figures.set(shape, await ask(`/page/shape?${new URLSearchParams({ name: shape })}`));
  }
}
