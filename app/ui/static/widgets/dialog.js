// Modal dialogs.

import { store } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useRef, useState } from "../view/hooks.js";
import { Button } from "./button.js";
import { Toast } from "./toast.js";

/** @import { Children, VNode } from "../view/element.js" */

/** @param {VNode} dialog */
export const openDialog = (dialog) => store.set({ dialog });

export const closeDialog = () => store.set({ dialog: null });

/**
 * A click outside closes it, unless something has been typed in it or it `holdsWork`.
 * @param {{title: string, class?: string, holdsWork?: boolean, onClose?: () => void, children?: Children}} props
 */
export function Dialog({ title, class: kind, holdsWork, onClose = closeDialog, children }) {
  const box = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const seen = useRef({ typing: false, pressOutside: false }).current;
  const [depth, setDepth] = useState(-1);
  useLayoutEffect(() => {
    const element = box.current;
    element?.showModal();
    setDepth(store.get().openDialogs + 1);
    store.set({ openDialogs: store.get().openDialogs + 1 });
    return () => {
      element?.close(); // that gives the focus back
      store.set({ openDialogs: store.get().openDialogs - 1 });
    };
  }, []);
  return h(
    "dialog",
    {
      ref: box,
      class: kind,
      "aria-label": title,
      onClose: () => box.current && onClose(),
      onInput: ({ target }) => (seen.typing ||= /** @type {Element} */ (target).matches(".field")),
      onPointerDown: ({ target }) => (seen.pressOutside = target === box.current),
      onClick: ({ target }) => target === box.current && seen.pressOutside && !seen.typing && !holdsWork && onClose(),
    },
    h(
      "div",
      { class: "card" },
      h(
        "div",
        { class: "heading" },
        h("h2", null, title),
        h(Button, { icon: "cross", label: "Close", onClick: onClose }),
      ),
      children,
    ),
    h(Toast, { depth }),
  );
}
