// The frames of a live run. After the first, the server sends only the part of each that has changed.

import { loadImage, newCanvas } from "../widgets/images.js";

/** @import { Pose } from "../api/types.js" */
/** @typedef {{picture: HTMLCanvasElement, pose: Pose}} LiveFrame Later frames of its run paint over its picture. */
/** @typedef {{image: Promise<HTMLImageElement | null>, corner: [number, number], pose: Pose}} Patch */

export class LiveFrames {
  /** One more than the number of the last frame that has come. */
  length = 0;
  /** @type {Patch[]} Those not yet painted, which end with that frame. */
  #waiting = [];
  /** @type {CanvasRenderingContext2D | null} */
  #pen = null;
  /** @type {LiveFrame | null} */
  #shown = null;

  /** @param {{first_frame: number, frames: string[], corners: [number, number][], poses: Pose[]}} update */
  add({ first_frame, frames, corners, poses }) {
    for (const [index, url] of frames.entries()) {
      this.#waiting.push({ image: loadImage(url).catch(() => null), corner: corners[index], pose: poses[index] });
      this.length = first_frame + index + 1;
    }
  }

  /**
   * It goes only forwards, and only as far as they have come.
   * @param {number} frame
   */
  async goTo(frame) {
    const due = this.#waiting.splice(0, frame + 1 - (this.length - this.#waiting.length));
    const images = await Promise.all(due.map(({ image }) => image));
    for (const [index, { corner, pose }] of due.entries()) {
      const image = images[index];
      if (!image) continue;
      this.#pen ??= newCanvas(image.width, image.height);
      this.#pen.drawImage(image, ...corner);
      this.#shown = { picture: this.#pen.canvas, pose };
    }
    return this.#shown;
  }
}
