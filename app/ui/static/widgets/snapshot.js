// Makes a picture of a panel, by way of an SVG that holds a copy of it.

import { loadImage, newCanvas, toPng } from "./images.js";

/** @param {any} source An image, a canvas or a video. */
function asDataUrl(source) {
  const pen = newCanvas(
    source.naturalWidth || source.videoWidth || source.width || 1,
    source.naturalHeight || source.videoHeight || source.height || 1,
  );
  const isBroken = source instanceof HTMLImageElement && !source.naturalWidth;
  if (!isBroken) pen.drawImage(source, 0, 0, pen.canvas.width, pen.canvas.height);
  return pen.canvas.toDataURL();
}

/**
 * A copy that stands alone: styles are inline, and pictures are data.
 * @param {Node} node
 * @returns {Node}
 */
function frozen(node) {
  if (!(node instanceof Element)) return node.cloneNode();
  const isPicture = node.matches("img, canvas, video");
  const copy = /** @type {HTMLElement} */ (
    isPicture ? Object.assign(new Image(), { src: asDataUrl(node) }) : node.cloneNode()
  );
  if (node instanceof HTMLOptionElement) copy.toggleAttribute("selected", node.selected);
  if (node instanceof HTMLInputElement) copy.setAttribute("value", node.value);
  const style = getComputedStyle(node);
  for (const name of Array.from(style)) copy.style.setProperty(name, style.getPropertyValue(name));
  if (style.display !== "none") copy.append(...[...node.childNodes].map(frozen));
  return copy;
}

/** The picture cannot use the page's font file unless it holds it. */
async function fontFaces() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const faces = rules.filter((rule) => rule instanceof CSSFontFaceRule && rule.cssText.includes("Plex Sans"));
  const embedded = faces.map(async ({ cssText, parentStyleSheet }) => {
    const [, url = ""] = cssText.match(/url\("(.*?)"\)/) ?? [];
    const bytes = new Uint8Array(
      await (await fetch(new URL(url, parentStyleSheet?.href ?? location.href))).arrayBuffer(),
    );
    return cssText.replace(
      url,
      `data:font/woff2;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`,
    );
  });
  return Object.assign(document.createElement("style"), { textContent: (await Promise.all(embedded)).join("") });
}

/** @param {HTMLElement} panel */
export async function snapshot(panel) {
  panel.classList.add("unfolded"); // lists that scroll show all their rows
  const { offsetWidth: width, offsetHeight: height } = panel;
  const copy = /** @type {HTMLElement} */ (frozen(panel));
  panel.classList.remove("unfolded");
  copy.style.margin = "0";
  copy.prepend(await fontFaces());
  for (const sprite of copy.querySelectorAll("image"))
    sprite.href.baseVal = asDataUrl(await loadImage(sprite.href.baseVal));
  const content = `<foreignObject width="100%" height="100%">${new XMLSerializer().serializeToString(copy)}</foreignObject>`;
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${content}</svg>`;
  const pen = newCanvas(2 * width, 2 * height);
  pen.drawImage(await loadImage(`data:image/svg+xml,${encodeURIComponent(drawing)}`), 0, 0, 2 * width, 2 * height);
  return toPng(pen.canvas);
}
