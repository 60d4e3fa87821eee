// Handing things to the user: files, links, and pictures of panels.

import { button, html, loadImage } from "./dom.js";
import { request } from "./server.js";
import { complain } from "./state.js";

export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Fetch it first, so that a refusal is told and not saved. */
export const download = (path, name, body) => request(path, body).then(async (answer) => saveFile(await answer.blob(), name), complain);

/** Returns what to tell the user. Browsers give the clipboard only to secure pages. */
export async function copyLink(path) {
  const { href } = new URL(path, location.href);
  const copied = await navigator.clipboard?.writeText(href).then(() => true, () => false);
  return `${copied ? "The link is copied" : "The link is"}: ${href}`;
}

function asDataUrl(source) {
  const [width, height] = [source.naturalWidth || source.videoWidth || +source.width || 1, source.naturalHeight || source.videoHeight || +source.height || 1];
  const canvas = html("canvas", { width, height });
  canvas.getContext("2d").drawImage(source, 0, 0, width, height);
  return canvas.toDataURL();
}

/** A copy that stands alone: styles are inline, and pictures are data. */
async function frozen(node) {
  if (!(node instanceof Element)) return node.cloneNode();
  const copy = node.matches("img, canvas, video") ? html("img", { src: asDataUrl(node) }) : node.cloneNode();
  if (node instanceof SVGImageElement) copy.setAttribute("href", asDataUrl(await loadImage(node.getAttribute("href"))));
  if (node instanceof HTMLOptionElement) copy.toggleAttribute("selected", node.selected);
  if (node instanceof HTMLInputElement) copy.setAttribute("value", node.value);
  const style = getComputedStyle(node);
  for (const name of style) copy.style.setProperty(name, style.getPropertyValue(name));
  if (node.matches(".snapshot")) copy.style.visibility = "hidden";
  if (style.display !== "none") copy.append(...(await Promise.all([...node.childNodes].map(frozen))));
  return copy;
}

/** The picture cannot use the page's font file unless it holds it. */
async function fontFaces() {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const faces = rules.filter((rule) => rule instanceof CSSFontFaceRule && rule.cssText.includes("Plex Sans"));
  const embedded = async ({ cssText, parentStyleSheet }) => {
    const [, url] = cssText.match(/url\("(.*?)"\)/);
    const bytes = new Uint8Array(await (await fetch(new URL(url, parentStyleSheet.href ?? location.href))).arrayBuffer());
    return cssText.replace(url, `data:font/woff2;base64,${btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""))}`);
  };
  return html("style", {}, await Promise.all(faces.map(embedded)));
}

async function snapshot(panel) {
  const { offsetWidth: width, offsetHeight: height } = panel;
  const copy = await frozen(panel);
  copy.style.margin = 0;
  copy.prepend(await fontFaces());
  const content = new XMLSerializer().serializeToString(copy);
  const drawing = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><foreignObject width="100%" height="100%">${content}</foreignObject></svg>`;
  const canvas = html("canvas", { width: 2 * width, height: 2 * height });
  canvas.getContext("2d").drawImage(await loadImage(`data:image/svg+xml,${encodeURIComponent(drawing)}`), 0, 0, 2 * width, 2 * height);
  canvas.toBlob((blob) => saveFile(blob, `${panel.ariaLabel.toLowerCase()}.png`));
}

export function snapshotButton() {
  const control = button({ icon: "snapshot", label: "Download this panel as PNG", onclick: () => snapshot(control.closest(".card")).catch(complain) });
  control.classList.add("snapshot");
  return control;
}

/** A panel with a title, controls beside it, and a way to save a picture of it. */
export const card = (title, controls, ...content) =>
  html(
    "section",
    { class: `card ${title.toLowerCase()}`, "aria-label": title },
    html("div", { class: "heading" }, html("h2", {}, title), html("div", { class: "row" }, controls, snapshotButton())),
    content,
  );
