// The parts in which a saved prompt is shown.

import { labelOf } from "../api/catalogue.js";
import { openSaved } from "../composer/opening.js";
import { Picture, withChips } from "../prompt/chips.js";
import { fromDocument, onTable } from "../prompt/document.js";
import { planUrl } from "../prompt/pictures.js";
import { adjustView, goTo } from "../state/address.js";
import { h } from "../view/element.js";
import { counted, percent } from "../widgets/format.js";
import { verdictBadge } from "../widgets/icons.js";

/** @import { Entry } from "../api/types.js" */

/** @type {(entry: Entry | undefined, over?: import("../view/element.js").Children) => any} */
export const coverOf = (entry, over) =>
  h("span", { class: "cover" }, entry && h(Picture, { src: planUrl(onTable(fromDocument(entry.document))) }), over);

/** @param {Entry} entry */
export const wordsOf = ({ document }) =>
  h("span", { class: "words" }, withChips(document.text, fromDocument(document)));

/** @param {Entry} entry */
export const verdictOf = ({ verdict, policy }) =>
  policy === "recorded" ? h("span", { class: "badge plain" }, "Recording") : verdictBadge(verdict);

/** @param {Entry} entry */
export function rateOf({ rate, policy }) {
  if (!rate) return policy && labelOf(policy);
  const { successes, judged, layouts } = rate;
  return `${labelOf(rate.policy)} · ${layouts ? `${percent(successes / judged)} of ${judged} layouts` : `${successes} of ${counted(judged, "run")}`}`;
}

/** @type {(ref: string, how?: {fork?: boolean}) => Promise<void>} */
export async function openInStudio(ref, how) {
  if (!(await openSaved(ref, how))) return;
  goTo("studio");
  adjustView("library", { details: null });
  scrollTo(0, 0);
}
