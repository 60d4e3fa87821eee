// The inline editor. The browser does the typing; chips, the clipboard and undo go through the draft.

import { lightsUp } from "../prompt/chips.js";
import { BLANK, chipLook } from "../prompt/pictures.js";
import { endOfChange, replaced, toParts, toText, toUnits, withChip, withChipMoved } from "../prompt/text.js";
import { edit, fieldInUse, redo, undo } from "../state/editing.js";
import { store, useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useRef, useState } from "../view/hooks.js";
import { offsetAt, offsetOf, select, selectionIn, unitsIn } from "./caret.js";
import { Mentions, mentionAt } from "./mentions.js";

/** @import { Prompt } from "../prompt/document.js" */
/** @import { Span } from "../prompt/text.js" */

export const CHIP_TYPE = "text/x-chip";
const LIST_WIDTH = 260;

/** @param {string} name */
function newChip(name) {
  const { onPointerEnter, onPointerLeave } = lightsUp(name);
  const image = Object.assign(new Image(), {
    src: BLANK,
    alt: name,
    title: name,
    onpointerenter: onPointerEnter,
    onpointerleave: onPointerLeave,
  });
  image.dataset.name = name;
  return image;
}

/** @type {WeakMap<Element, unknown>} */
const wantedPictures = new WeakMap();

/**
 * The words are written anew only if they differ, which they never do after typing. Returns whether they were.
 * @type {(root: HTMLElement, text: string | undefined, prompt: Prompt) => boolean}
 */
function show(root, text, prompt) {
  const units = toUnits(text ?? "", prompt);
  const differs = toText(unitsIn(root)) !== toText(units);
  if (differs || !units.length) root.replaceChildren(...toParts(units, newChip)); // a leftover <br> would hide the placeholder
  for (const image of root.querySelectorAll("img")) {
    const { src, class: className, style } = chipLook(image.alt, prompt);
    if (wantedPictures.get(image) !== src) {
      wantedPictures.set(image, src);
      Promise.resolve(src).then((url) => wantedPictures.get(image) === src && image.setAttribute("src", url));
    }
    Object.assign(image, { className }).setAttribute("style", style);
  }
  return differs;
}

/** @type {(field: string, change: {text: string, caret: Span}) => boolean} */
const applyTo = (field, { text, caret }) => edit({ [field]: text }, { caret });

/**
 * Put a chip where the pointer is, if that is in the editor. Returns whether it was.
 * @type {(name: string, pointer: {clientX: number, clientY: number}) => boolean}
 */
export function dropChip(name, pointer) {
  const root = document.elementFromPoint(pointer.clientX, pointer.clientY)?.closest("[data-field]");
  if (!(root instanceof HTMLElement)) return false;
  const units = unitsIn(root);
  const at = offsetAt(root, pointer) ?? units.length;
  root.focus({ preventScroll: true });
  applyTo(root.dataset.field ?? "", withChip(units, [at, at], name));
  store.set({ focusRequests: store.get().focusRequests + 1 });
  return true;
}

/**
 * It edits a `field` of the draft.
 * @param {{field: "text" | "reply", label: string, placeholder: string, onEnter: () => void, onFocus: () => void}} props
 */
export function Editor({ field, label, placeholder, onEnter, onFocus }) {
  /** @param {{text: string, caret: Span}} change */
  const apply = (change) => applyTo(field, change);
  const { draft, focusRequests } = useStore("draft", "focusRequests");
  const element = useRef(/** @type {HTMLDivElement | null} */ (null));
  const root = () => /** @type {HTMLDivElement} */ (element.current);
  const answered = useRef(focusRequests);
  /** The place of the chip that is being dragged, if it is from the words. */
  const lifted = useRef(/** @type {number | null} */ (null));
  const [offer, setOffer] = useState(
    /** @type {import("./mentions.js").Mention & {active: number, left: number} | null} */ (null),
  );

  /** @type {() => Span} */
  const remembered = () => store.get().caret ?? [Infinity, Infinity];
  const remember = () => {
    const caret = document.activeElement === root() && selectionIn(root());
    if (caret) store.set({ caret });
  };
  /** @type {() => Span} */
  const selection = () => selectionIn(root()) ?? [unitsIn(root()).length, unitsIn(root()).length];

  useLayoutEffect(() => {
    if (!show(root(), draft[field], draft)) return;
    setOffer(null);
    if (document.activeElement === root()) select(root(), remembered());
  }, [draft]);
  useLayoutEffect(() => {
    if (focusRequests === answered.current) return;
    answered.current = focusRequests;
    if (fieldInUse(store.get()) !== field) return;
    const caret = remembered();
    root().focus({ preventScroll: true });
    select(root(), caret);
  }, [focusRequests]);
  useLayoutEffect(() => {
    document.addEventListener("selectionchange", remember);
    return () => document.removeEventListener("selectionchange", remember);
  }, []);

  /** @type {(text: string, span?: Span) => void} */
  const insertText = (text, span = selection()) => {
    apply(replaced(unitsIn(root()), span, toUnits(text.replace(/\s*[\r\n]+\s*/g, " "), draft)));
  };
  /** @param {string} name */
  const take = (name) => {
    const [end] = selection();
    apply(withChip(unitsIn(root()), [end - (offer?.length ?? 0), end], name));
    setOffer(null);
  };
  /** @param {ClipboardEvent} event */
  const copy = (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", toText(unitsIn(root()).slice(...selection())));
  };

  const onInput = () => {
    const [units, caret] = [unitsIn(root()), selection()];
    if (!edit({ [field]: toText(units) }, { typing: field, caret })) {
      show(root(), store.get().draft[field], store.get().draft);
      const end = endOfChange(units, unitsIn(root()));
      return select(root(), [end, end]);
    }
    const mention = mentionAt(units.slice(0, caret[0]), draft);
    if (!mention) return setOffer(null);
    const left =
      (getSelection()?.getRangeAt(0).getBoundingClientRect().left ?? 0) - root().getBoundingClientRect().left;
    setOffer({ ...mention, active: 0, left: Math.max(0, Math.min(left - 20, root().clientWidth - LIST_WIDTH)) });
  };
  /** @param {InputEvent} event */
  const onBeforeInput = (event) => {
    const breaksLine = /^insert(Paragraph|LineBreak)/.test(event.inputType);
    if (breaksLine || /^(format|history)/.test(event.inputType)) event.preventDefault();
    if (event.inputType === "historyUndo") undo();
    if (event.inputType === "historyRedo") redo();
    if (breaksLine) offer ? take(offer.names[offer.active]) : onEnter();
  };
  /** @param {KeyboardEvent} event */
  const onKeyDown = (event) => {
    if (!offer || event.isComposing) return;
    const turn = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (turn || ["Tab", "Escape"].includes(event.key)) event.preventDefault();
    if (turn) setOffer({ ...offer, active: (offer.active + turn + offer.names.length) % offer.names.length });
    else if (event.key === "Tab") take(offer.names[offer.active]);
    else if (/^(Arrow|Home|End|Escape)/.test(event.key)) setOffer(null);
  };
  /** @param {DragEvent} event */
  const onDragStart = (event) => {
    const target = /** @type {HTMLElement} */ (event.target);
    if (!target.dataset?.name) return event.preventDefault();
    event.dataTransfer?.setData(CHIP_TYPE, target.dataset.name);
    lifted.current = offsetOf(root(), target, 0) - 1;
  };
  /** @param {DragEvent} event */
  const onDrop = (event) => {
    event.preventDefault();
    const [name, at] = [event.dataTransfer?.getData(CHIP_TYPE), offsetAt(root(), event) ?? unitsIn(root()).length];
    if (!name) insertText(event.dataTransfer?.getData("text/plain") ?? "", [at, at]);
    else if (lifted.current === null) dropChip(name, event);
    else apply(withChipMoved(unitsIn(root()), lifted.current, at));
    lifted.current = null;
  };

  return [
    h("div", {
      ref: element,
      class: field === "text" ? "editor" : field,
      "data-field": field,
      contenteditable: true,
      role: "textbox",
      spellcheck: false,
      "aria-label": label,
      "aria-autocomplete": "list",
      "aria-controls": offer ? "mentions" : undefined,
      "aria-activedescendant": offer ? `mention-${offer.active}` : undefined,
      "data-placeholder": placeholder,
      onFocus,
      onInput,
      onBeforeInput,
      onKeyDown,
      onKeyUp: remember,
      onDragStart,
      onDragEnd: () => (lifted.current = null),
      onDrop,
      onCopy: copy,
      onCut: (event) => {
        copy(event);
        insertText("");
      },
      onPaste: (event) => {
        event.preventDefault();
        const text = event.clipboardData?.getData("text/plain");
        if (text) insertText(text);
      },
      onClick: ({ target }) => {
        setOffer(null);
        const end = target instanceof HTMLImageElement && offsetOf(root(), target, 0);
        if (end) root().focus();
        if (end) select(root(), [end - 1, end]);
        remember();
      },
      onBlur: () => setOffer(null),
    }),
    offer && h(Mentions, { ...offer, prompt: draft, take }),
  ];
}
