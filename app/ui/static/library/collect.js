// Puts a prompt in a collection.

import { most } from "../api/catalogue.js";
import { ask, send } from "../api/client.js";
import { newId } from "../prompt/draft.js";
import { tell } from "../state/notices.js";
import { useQuery } from "../state/query.js";
import { libraryChanged } from "../state/shared.js";
import { useStore } from "../state/store.js";
import { forgetUnsent, keepUnsent } from "../state/unsent.js";
import { h } from "../view/element.js";
import { useState } from "../view/hooks.js";
import { Button, Failure } from "../widgets/button.js";
import { closeDialog, Dialog } from "../widgets/dialog.js";
import { Field, Form } from "../widgets/form.js";

/** @import { Collection, Entry } from "../api/types.js" */

const TITLE = "collection.title";

/** @param {{entry: Entry}} props */
export function Collect({ entry }) {
  const title = useStore("unsent").unsent[TITLE]?.text ?? "";
  const [key] = useState(newId);
  const own = useQuery("/api/collections?within=mine&items=0");
  /** @type {(collection: Collection, before: number) => void} */
  const done = ({ title, count }, before) => {
    closeDialog();
    libraryChanged();
    tell(count > before ? `It is in “${title}”.` : `It is in “${title}” already.`);
  };
  const existing = /** @type {Collection[]} */ (own.data ?? []).map(({ id, title, count }) =>
    h(Button, {
      key: id,
      text: title,
      look: "plain",
      class: "choice",
      onClick: async () => done(await send("PATCH", `/api/collections/${id}`, { add: [entry.ref] }), count),
    }),
  );
  const submit = async () => {
    done(await ask("/api/collections", { title, prompts: [entry.ref], key }), 0);
    forgetUnsent(TITLE, title);
  };
  return h(
    Dialog,
    { title: "Add to a collection" },
    h(Failure, own),
    h("div", { class: "row wrap" }, existing),
    h(
      Form,
      { action: "Create", submit },
      h(Field, {
        label: "New collection",
        maxLength: most.title,
        required: true,
        autofocus: true,
        value: title,
        onInput: ({ currentTarget }) => keepUnsent(TITLE, currentTarget.value),
      }),
    ),
  );
}
