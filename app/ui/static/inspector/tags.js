// Finds a place for the tag of each box in a camera's picture, so that tags on a pile do not cover each other.

/** @typedef {{x: number, y: number, width: number, height: number}} Rectangle */

const [HEIGHT, LETTER] = [10, 5];

/** @type {(a: Rectangle, b: Rectangle) => boolean} */
export const collide = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/**
 * Above its box if there is room, and else below it, beside it, or farther away.
 * @type {(tags: {box: number[], text: string}[], view: [number, number]) => Rectangle[]}
 */
export function placeTags(tags, [columns, rows]) {
  /** @type {Rectangle[]} */
  const placed = [];
  for (const { box, text } of tags) {
    const [[top, left, bottom, right], width] = [box, LETTER * text.length + 4];
    const spots = Array.from({ length: tags.length }, (_, ring) => ring * (HEIGHT + 1))
      .flatMap((away) => [
        [left, top - HEIGHT - away],
        [left, bottom + 1 + away],
        [right + 2, top + away],
        [left - width - 1, top + away],
      ])
      .map(([x, y]) => ({ x: Math.max(0, Math.min(x, columns - width)), y, width, height: HEIGHT }))
      .filter(({ y }) => y >= 0 && y <= rows - HEIGHT);
    placed.push(
      spots.find((spot) => !placed.some((other) => collide(spot, other))) ?? { x: left, y: 0, width, height: HEIGHT },
    );
  }
  return placed;
}
