// Gives Node a page to draw on, and the server of VIMA_STUDIO_LINK to call as its owner. tests/app/ui/test_scripts.py
// starts one. Nothing is laid out or painted here; the browser tests do that.

import { Window } from "happy-dom";

const link = new URL(process.env.VIMA_STUDIO_LINK);
const window = new Window({ url: link.origin, width: 1440, height: 900 });

const VALUES =
  "document location history localStorage sessionStorage navigator XMLSerializer CSSFontFaceRule Image Text Node Element Event";
const CLASSES = "HTMLElement HTMLImageElement HTMLVideoElement HTMLSelectElement HTMLInputElement HTMLOptionElement";
const METHODS =
  "addEventListener dispatchEvent getSelection getComputedStyle matchMedia requestAnimationFrame cancelAnimationFrame scrollTo";
for (const name of `${VALUES} ${CLASSES}`.split(" "))
  Object.defineProperty(globalThis, name, { value: window[name], configurable: true });
for (const name of METHODS.split(" ")) globalThis[name] = window[name].bind(window);
globalThis.window = window;

const pixels = () => ({ data: new Uint8ClampedArray(4) });
window.HTMLCanvasElement.prototype.getContext = function () {
  this.calls ??= [];
  const pen = { canvas: this, getImageData: pixels, createImageData: pixels };
  return new Proxy(pen, { get: (_, name) => pen[name] ?? ((...given) => this.calls.push([name, ...given])) });
};
window.HTMLCanvasElement.prototype.toDataURL = function () {
  return `data:,${this.calls?.filter(([name]) => name === "drawImage").length}`;
};
window.HTMLCanvasElement.prototype.toBlob = (done) => done(new Blob(["png"]));
window.HTMLImageElement.prototype.decode = async () => {};

globalThis.FormData = class extends FormData {
  constructor(form) {
    super();
    for (const { name, value } of form?.querySelectorAll("[name]") ?? []) this.append(name, value);
  }
};

/** `trouble` may refuse a request, lose its answer, or hold that back. Without a `token`, the user is a visitor. */
globalThis.network = { token: link.searchParams.get("token"), trouble: null, requests: [] };

const original = fetch;
globalThis.fetch = (path, options = {}) => {
  network.requests.push(path);
  const headers = { ...options.headers, ...(network.token && { Authorization: `Bearer ${network.token}` }) };
  const send = () => original(new URL(path, link), { ...options, headers });
  return network.trouble?.(path, send) ?? send();
};
