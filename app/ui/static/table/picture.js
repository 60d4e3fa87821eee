// A user's own picture, uploaded, pasted or drawn. Its cut-out is shown before it becomes an object.

import { most } from "../api/catalogue.js";
import { upload, whyItBroke } from "../api/client.js";
import { LONGEST_STEM } from "../prompt/edits.js";
import { insertChip } from "../state/editing.js";
import { useStore } from "../state/store.js";
import { forgetUnsent, keepUnsent } from "../state/unsent.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useState } from "../view/hooks.js";
import { Button, Failure, FileButton } from "../widgets/button.js";
import { closeDialog, Dialog, openDialog } from "../widgets/dialog.js";
import { add } from "./scene.js";
import { DRAWING, Sketchpad } from "./sketchpad.js";

export const PICTURES = "image/png,image/jpeg,image/webp,image/gif";
const NAME = "picture.name";

/** @param {{given: File | null}} props */
function PictureDialog({ given }) {
  const typed = useStore("unsent").unsent[NAME]?.text ?? "";
  const [chosen, choose] = useState({ file: given, drawn: false });
  const [cut, setCut] = useState(/** @type {{image?: string, error?: Error}} */ ({}));
  useLayoutEffect(() => choose({ file: given, drawn: false }), [given]);
  useLayoutEffect(() => {
    let wanted = true;
    setCut({});
    if (chosen.file)
      upload("/api/cut-out", [chosen.file], most.bytes)
        .catch((error) => ({ error }))
        .then((answer) => wanted && setCut(answer));
    return () => {
      wanted = false;
    };
  }, [chosen]);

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
      `Choose, paste, drop or draw one thing, on a plain or transparent background. PNG, JPEG, WebP or GIF, up to ${most.bytes / 1e6} MB.`,
    ),
    h(
      "div",
      { class: "own" },
      h(
        "div",
        null,
        h("h3", null, "Draw here"),
        h(Sketchpad, { resumes: !given, onDrawn: (file) => choose({ file, drawn: true }) }),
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
