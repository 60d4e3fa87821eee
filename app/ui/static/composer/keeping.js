// The title, Save, Share, and the prompt as a file.

import { most } from "../api/catalogue.js";
import { documentOf, untouched } from "../prompt/draft.js";
import { edit } from "../state/editing.js";
import { complain } from "../state/notices.js";
import { isSignedIn } from "../state/session.js";
import { useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { Button, FileButton } from "../widgets/button.js";
import { download } from "../widgets/downloads.js";
import { openFiles } from "./opening.js";
import { save, saveAsNew, savedRef, share } from "./saving.js";

export function Keeping() {
  const { draft, run, saving, user } = useStore("draft", "run", "saving", "user");
  const isBlank = !draft.text.trim();
  const disabled = isBlank || saving || run?.status === "live";
  const isSaved = draft.origin?.edits && savedRef({ draft, run });
  const meaning = draft.origin?.edits
    ? "Save as a new version"
    : draft.origin
      ? "Save as a fork"
      : "Save to the library";
  return [
    h(FileButton, {
      icon: "open",
      label: "Open a prompt file, with any pictures that it names",
      accept: ".yaml,.yml,.json,image/*",
      multiple: true,
      take: openFiles,
    }),
    h(Button, {
      icon: "download",
      label: "Download the prompt file",
      disabled: isBlank,
      onClick: () => download("/api/write", "prompt.yaml", { prompt: documentOf(draft) }),
    }),
    h("input", {
      class: "field title",
      "aria-label": "Title",
      maxLength: most.title,
      placeholder: untouched(draft)?.title || "Title",
      value: draft.title,
      onInput: ({ currentTarget }) => edit({ title: currentTarget.value }, { typing: "title" }),
      onKeyDown: (event) => {
        if (event.key === "Enter" && !(event.ctrlKey || event.metaKey || event.isComposing || disabled))
          save().catch(complain);
      },
    }),
    h(Button, {
      icon: isSaved ? "check" : "save",
      text: "Save",
      look: "plain",
      title: isSaved ? "It is saved" : meaning,
      disabled,
      onClick: save,
    }),
    draft.origin &&
      isSignedIn(user) &&
      h(Button, { icon: "fork", label: "Save as a new prompt", disabled, onClick: saveAsNew }),
    h(Button, {
      icon: "link",
      text: "Share",
      look: "plain",
      title: "Save, and copy a link that opens it for anyone",
      disabled,
      onClick: share,
    }),
  ];
}
