// The frames of a live run. After the first, the server sends only the part of each that has changed.

import { HEIGHT, WIDTH } from "../orbit/camera.js";
import { loadImage, newCanvas } from "../widgets/images.js";

/** @import { Pose } from "../api/types.js" */

/**
 * @typedef {object} LiveFrame
 * @property {Pose} pose
 * @property {() => Promise<HTMLCanvasElement>} painted It only goes forwards. Under a free camera nobody asks.
 */

export class LiveFrames {
  /** @type {LiveFrame[]} By their numbers. Those before the first that was asked for are missing. */
  all = [];
  /** @type {{number: number, url: string, corner: [number, number]}[]} */
  #unpainted = [];
  #pen = newCanvas(WIDTH, HEIGHT);
  #painting = Promise.resolve(this.#pen.canvas);

  /** @param {{first_frame: number, frames: string[], corners: [number, number][], poses: Pose[]}} update */
  add({ first_frame, frames, corners, poses }) {
    for (const [index, url] of frames.entries()) {
      const number = first_frame + index;
      this.#unpainted.push({ number, url, corner: corners[index] });
      this.all[number] = { pose: poses[index], painted: () => this.#paintUpTo(number) };
    }
  }

  /** @param {number} last */
  #paintUpTo(last) {
    const due = this.#unpainted.filter(({ number }) => number <= last);
    this.#unpainted.splice(0, due.length);
    const loading = Promise.all(due.map(({ url }) => loadImage(url).catch(() => null)));
    this.#painting = this.#painting.then(async () => {
      for (const [index, image] of (await loading).entries())
        if (image) this.#pen.drawImage(image, ...due[index].corner);
      return this.#pen.canvas;
    });
    return this.#painting;
  }
}
