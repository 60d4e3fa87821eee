// Chips, and text with chips in it.

import { store } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useState } from "../view/hooks.js";
import { BLANK, chipLook } from "./pictures.js";
import { toParts, toUnits } from "./text.js";

/** @import { Stretch } from "../api/types.js" */
/** @import { Attributes } from "../view/element.js" */
/** @import { Prompt } from "./document.js" */

/**
 * An image that fills in when its `src` has been painted.
 * @param {{src: string | Promise<string>} & Attributes<HTMLImageElement>} props
 */
export function Picture({ src, ...attributes }) {
  const [painted, setPainted] = useState(BLANK);
  useLayoutEffect(() => {
    let wanted = true;
    if (typeof src !== "string") src.then((url) => wanted && setPainted(url));
    return () => {
      wanted = false;
    };
  }, [src]);
  return h("img", { alt: "", ...attributes, src: typeof src === "string" ? src : painted });
}

/**
 * Pointing at it lights the object up on the table.
 * @param {string} name
 */
export const lightsUp = (name) => ({
  onPointerEnter: () => store.set({ hovered: name }),
  onPointerLeave: () => store.set({ hovered: null }),
});

/** @type {(name: string, prompt: Prompt) => import("../view/element.js").VNode} */
export function chip(name, prompt) {
  const named = { alt: name, title: name, "data-name": name };
  return h(Picture, { ...chipLook(name, prompt), ...named, ...lightsUp(name) });
}

/**
 * Text in which each {name} is shown as its chip.
 * @param {string} text
 * @param {Prompt} prompt
 */
export const withChips = (text, prompt) => toParts(toUnits(text, prompt), (name) => chip(name, prompt));

/**
 * A text with the stretches marked that differ from another's. Without a prompt it has no chips.
 * @param {Stretch[]} stretches
 * @param {Prompt} [prompt]
 */
export const marked = (stretches, prompt) =>
  stretches.map(({ text, changed }) =>
    h(changed && text.trim() ? "mark" : "span", null, prompt ? withChips(text, prompt) : text),
  );
