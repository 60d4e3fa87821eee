// A user's own picture, uploaded, pasted or drawn. Its cut-out is shown before it becomes an object.

import { most } from "../api/catalogue.js";
import { upload, whyItBroke, withQuery } from "../api/client.js";
import { LONGEST_STEM } from "../prompt/edits.js";
import { insertChip } from "../state/editing.js";
import { useStore } from "../state/store.js";
import { forgetUnsent, keepUnsent } from "../state/unsent.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useState } from "../view/hooks.js";
import { Button, Failure, FileButton } from "../widgets/button.js";
import { closeDialog, Dialog, openDialog } from "../widgets/dialog.js";
import { Marking } from "./marking.js";
import { add } from "./scene.js";
import { DRAWING, Sketchpad } from "./sketchpad.js";

/** @typedef {{file: File | null, drawn: boolean, history?: import("./marking.js").Marks[]}} Chosen */

export const PICTURES = "image/png,image/jpeg,image/webp,image/gif";
const NAME = "picture.name";

/** @param {{given: File | null}} props */
function PictureDialog({ given }) {
  const typed = useStore("unsent").unsent[NAME]?.text ?? "";
  const [chosen, choose] = useState(/** @type {Chosen} */ ({ file: given, drawn: false }));
  const [cut, setCut] = useState(/** @type {{image?: string, error?: Error}} */ ({}));
  const [unreadable, setUnreadable] = useState(/** @type {File | null} */ (null));
  const marks = chosen.history?.at(-1);
  useLayoutEffect(() => choose({ file: given, drawn: false }), [given]);
  useLayoutEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    setCut({});
    if (chosen.file)
      upload(withQuery("/api/cut-out", { marks: marks && JSON.stringify(marks) }), [chosen.file], most.bytes, {
        signal,
      })
        .catch((error) => ({ error }))
        .then((answer) => signal.aborted || setCut(answer));
    return () => asking.abort();
  }, [chosen]);
  const markable = !chosen.drawn && chosen.file !== unreadable && chosen.file;

  const stem = chosen.file?.name.replace(/\.\w+$/, "") ?? "";
  /** @param {Event} event */
  const onSubmit = (event) => {
    event.preventDefault();
    const name = cut.image && add({ image: cut.image }, typed.trim() || stem);
    if (!name) return;
    forgetUnsent(NAME);
    if (chosen.drawn) forgetUnsent(DRAWING);
    closeDialog();
    queueMicrotask(() => insertChip(name)); // once the dialog has given the focus back
  };
  const preview = cut.image
    ? h("img", { src: cut.image, alt: "The cut-out" })
    : markable && !marks && cut.error?.message.includes("the background is not plain")
      ? h("p", null, "Drag a rough box around the thing in your picture, or tap it.")
      : cut.error
        ? h(Failure, { error: new Error(whyItBroke(cut.error)), retry: () => choose({ ...chosen }) })
        : h("p", null, chosen.file ? "Cutting it out…" : "The cut-out appears here.");
  const name = h("input", {
    class: "field",
    "aria-label": "Name",
    maxLength: LONGEST_STEM,
    placeholder: stem || "Name",
    value: typed,
    onInput: ({ currentTarget }) => keepUnsent(NAME, currentTarget.value),
  });
  return h(
    Dialog,
    { title: "Your own object", holdsWork: Boolean(chosen.file) },
    h(
      "p",
      { class: "hint" },
      `Choose, paste, drop or draw a thing. On a busy background, mark it. PNG, JPEG, WebP or GIF, up to ${most.bytes / 1e6} MB.`,
    ),
    h(
      "div",
      { class: "own" },
      h(
        "div",
        null,
        markable
          ? [
              h(
                "div",
                { class: "row above" },
                h("h3", null, "Drag a box around it"),
                h(Button, { look: "link", text: "Draw instead", onClick: () => choose({ file: null, drawn: false }) }),
              ),
              h(Marking, {
                file: markable,
                history: chosen.history ?? [],
                onMarked: (history) => choose({ ...chosen, history }),
                onUnreadable: () => setUnreadable(markable),
              }),
            ]
          : [
              h("h3", null, "Draw here"),
              h(Sketchpad, { resumes: !given, onDrawn: (file) => choose({ file, drawn: true }) }),
            ],
      ),
      h(
        "div",
        null,
        h("h3", null, "The object"),
        h("div", { class: "cutout", role: "status" }, preview),
        h(FileButton, {
          icon: "open",
          text: "Choose a picture",
          look: "plain",
          accept: PICTURES,
          take: ([file]) => choose({ file, drawn: false }),
        }),
        h(
          "form",
          { class: "row", onSubmit },
          name,
          h(Button, { type: "submit", text: "Add to the table", look: "primary", disabled: !cut.image }),
        ),
      ),
    ),
  );
}

/** @type {(given?: File | null) => void} */
export const openPicture = (given = null) => openDialog(h(PictureDialog, { given }));
