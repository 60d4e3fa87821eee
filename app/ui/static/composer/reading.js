// What the policy makes of the draft before it is run: the objects that each phrase means, and whether it would decline.

import { chip, withChips } from "../prompt/chips.js";
import { documentOf } from "../prompt/draft.js";
import { toUnits } from "../prompt/text.js";
import { useQuery } from "../state/query.js";
import { store, useDerived, useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect } from "../view/hooks.js";
import { icon } from "../widgets/icons.js";
import { rangeOf } from "./caret.js";

/** @import { Draft } from "../prompt/draft.js" */
/** @typedef {{text: string, start: number, end: number, objects: string[], moves: boolean}} Phrase */
/** @typedef {{text: string, phrases: Phrase[], declined: import("../api/types.js").Declined | null}} ReadBack */

const READ_AFTER_MS = 600;
const TINTS = ["0", "1", "2", "3"];

/** The policies that have answered that they cannot tell. */
const silent = new Set();

/** @type {(phrase: Phrase, index: number) => string} */
const tintOf = ({ objects }, index) => (objects.length ? TINTS[index % TINTS.length] : "none");

/**
 * Tint the phrases in the editor and their objects on the table. The editor's content is not touched.
 * @type {(found: ReadBack, draft: Draft) => () => void}
 */
function highlight({ text, phrases }, draft) {
  const editor = document.querySelector(".composer .editor");
  const indent = draft.text.length - draft.text.trimStart().length;
  /** @param {number} index In code points, as the server counts. */
  const unitsTo = (index) => indent + toUnits([...text].slice(0, index).join(""), draft).length;
  for (const tint of editor && text === draft.text.trim() ? [...TINTS, "none"] : []) {
    const own = phrases.filter((phrase, index) => tintOf(phrase, index) === tint);
    const ranges = own.map(({ start, end }) =>
      rangeOf(/** @type {Element} */ (editor), [unitsTo(start), unitsTo(end)]),
    );
    globalThis.CSS?.highlights?.set(`phrase-${tint}`, new Highlight(...ranges));
  }
  const meant = phrases.flatMap((phrase, index) => phrase.objects.map((name) => [name, tintOf(phrase, index)]));
  store.set({ meant: new Map(/** @type {[string, string][]} */ (meant.toReversed())) });
  return () => {
    globalThis.CSS?.highlights?.clear();
    store.set({ meant: new Map() });
  };
}

export function ReadBack() {
  const { draft, settings } = useStore("draft", "settings");
  const isLive = useDerived(({ run }) => run?.status === "live");
  const body = { prompt: { ...documentOf(draft), title: "", goal: [], turns: [], events: [] }, ...settings };
  const wanted = body.prompt.text && !isLive && !silent.has(settings.policy);
  const { data, last, error } = useQuery(wanted && "/api/read-back", { body, delay: READ_AFTER_MS });
  if (data === null) silent.add(settings.policy);
  useLayoutEffect(() => (data ? highlight(data, draft) : undefined), [data, draft]);

  /** @type {ReadBack | null} The last one holds its place, so that the page does not jump at each key. */
  const found = body.prompt.text && !error && !silent.has(settings.policy) && last;
  if (!found) return null;
  /** @type {(phrase: Phrase, index: number) => any} */
  const meaning = (phrase, index) =>
    h(
      "span",
      { class: "meaning", "data-tint": tintOf(phrase, index) },
      h("q", null, withChips(phrase.text, draft)),
      " is ",
      phrase.objects.length ? phrase.objects.map((name) => chip(name, draft)) : "not on the table",
    );
  return h(
    "div",
    {
      class: `advice read-back${data || isLive ? "" : " stale"}`,
      role: "status",
      "aria-label": "The policy's reading",
    },
    found.phrases.length > 0 && h("span", { class: "hint" }, "To the policy,"),
    found.phrases.map(meaning),
    found.declined &&
      h("span", { class: "warning" }, icon("warning"), h("span", null, `It would decline. ${found.declined.message}`)),
  );
}
