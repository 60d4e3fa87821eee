// Warnings about the draft, with their fixes.

import { documentOf } from "../prompt/draft.js";
import { adopt, edit } from "../state/editing.js";
import { useQuery } from "../state/query.js";
import { store, useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { Button } from "../widgets/button.js";
import { icon } from "../widgets/icons.js";

/** @typedef {{text: string, fix: string | null, document: import("../api/types.js").Document, policy: string | null}} Warning */

const CHECK_AFTER_MS = 250;

/** @type {(kind: string, ...content: import("../view/element.js").Children[]) => import("../view/element.js").VNode} */
const remark = (kind, ...content) => h("span", { class: kind }, icon("warning"), h("span", null, content));

export function Advice() {
  const { draft, settings } = useStore("draft", "settings");
  const body = { prompt: { ...documentOf(draft), title: "" }, policy: settings.policy };
  const { data, last, error } = useQuery(body.prompt.text && "/api/advise", { body, delay: CHECK_AFTER_MS });
  /** @param {Warning} warning */
  const item = ({ text, fix, document, policy }) => {
    const onClick = () => {
      if (policy) store.set({ settings: { ...settings, policy } });
      else if (document.text === body.prompt.text) adopt(document);
      else edit({ text: document.text });
    };
    return remark("warning", text, " ", fix && h(Button, { look: "link", text: fix, disabled: !data, onClick }));
  };
  const shown = error ? error.status === 400 && remark("error", error.message) : body.prompt.text && last?.map(item);
  return h("div", { class: "advice", role: "status" }, shown || null);
}
