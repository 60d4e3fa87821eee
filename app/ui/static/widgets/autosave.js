// A field that saves itself as it is typed in.

import { libraryChanged } from "../state/shared.js";
import { useStore } from "../state/store.js";
import { conflicts, expectSaved, forgetUnsent, keepUnsent, markOf, unsentOf } from "../state/unsent.js";
import { h } from "../view/element.js";
import { useEffect, useLayoutEffect, useRef, useState } from "../view/hooks.js";
import { Button, Failure } from "./button.js";

const TYPING_MS = 600;

/**
 * `save` gets the text and the saved one that it replaces, and must see to it that `saved` follows.
 * @param {{id: string, saved: string, save: (text: string, was: string) => Promise<unknown>, label: string,
 *   class: string, maxLength: number, placeholder?: string, multiline?: boolean}} props
 */
export function AutosavedField({ id, saved, save, label, class: kind, multiline, ...attributes }) {
  const { unsent, reconnections } = useStore("unsent", "reconnections");
  const [error, setError] = useState(/** @type {Error | undefined} */ (undefined));
  const own = useRef({ saved, save, focused: false, sending: false, timer: 0 }).current;
  Object.assign(own, { saved, save });

  const flush = async () => {
    clearTimeout(own.timer);
    const [typed, was] = [unsentOf(id), own.saved];
    if (!typed || own.sending || conflicts(typed, was)) return;
    own.sending = true;
    expectSaved(id, typed.text);
    try {
      if (typed.text !== was) await own.save(typed.text, was);
    } catch (failure) {
      own.sending = false;
      setError(/** @type {Error} */ (failure));
      libraryChanged(); // it may have been saved all the same, or changed by someone else
      if (own.saved !== was) flush();
      return;
    }
    own.sending = false;
    setError(undefined);
    own.saved = typed.text;
    // The server trims, and so must not get to take a space from under the caret.
    if (!own.focused || typed.text === typed.text.trim().normalize()) forgetUnsent(id, typed.text);
    if (unsentOf(id)?.text !== typed.text) flush();
  };
  useEffect(() => void flush(), [reconnections, error && saved]);
  useLayoutEffect(() => flush, []);

  const keepMine = () => {
    expectSaved(id, saved);
    return flush();
  };
  const field = h(multiline ? "textarea" : "input", {
    ...attributes,
    class: `field ${kind}`,
    "aria-label": label,
    value: unsent[id]?.text ?? saved,
    /** @param {{currentTarget: {value: string}}} event */
    onInput: ({ currentTarget }) => {
      keepUnsent(id, currentTarget.value, saved);
      clearTimeout(own.timer);
      own.timer = window.setTimeout(flush, TYPING_MS);
    },
    onFocus: () => (own.focused = true),
    onBlur: () => {
      own.focused = false;
      flush();
    },
  });
  const isUnsaved = unsent[id] && markOf(unsent[id].text) !== markOf(saved);
  const trouble = conflicts(unsent[id], saved)
    ? h(
        "p",
        { class: "fault", role: "alert" },
        `Meanwhile this was changed elsewhere, to “${saved}”. `,
        h(Button, { look: "link", text: "Keep mine", onClick: keepMine }),
        " ",
        h(Button, { look: "link", text: "Take that", onClick: () => forgetUnsent(id) }),
      )
    : isUnsaved && error && h(Failure, { error: new Error(`Not saved yet. ${error.message}`), retry: flush });
  return h("div", { class: "autosaved", "aria-busy": Boolean(isUnsaved) }, field, trouble);
}
