// Images and canvases that are not on the page.

/** @param {string} src */
export async function loadImage(src) {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  return image;
}

/** @param {HTMLCanvasElement} canvas */
export const penOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @type {(width: number, height: number) => CanvasRenderingContext2D} */
export const newCanvas = (width, height) => penOf(Object.assign(document.createElement("canvas"), { width, height }));

/** @type {(canvas: HTMLCanvasElement) => Promise<Blob>} */
export const toPng = (canvas) =>
  new Promise((done, fail) =>
    canvas.toBlob((blob) => (blob ? done(blob) : fail(new Error("That picture is too large.")))),
  );
