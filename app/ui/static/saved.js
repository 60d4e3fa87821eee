// The parts in which a saved prompt is shown.

import { fromDocument, onTable } from "./document.js";
import { html, percent, showTab, verdictBadge } from "./dom.js";
import { planImage, withChips } from "./pictures.js";
import { openSaved } from "./run.js";
import { complain, policyName } from "./state.js";

export const when = (time, exact = true) => new Date(time).toLocaleString(undefined, exact ? { dateStyle: "medium", timeStyle: "short" } : { month: "short", day: "numeric" });

export const cover = ({ document }) => planImage(onTable(fromDocument(document)), { alt: "" });

export const wordsOf = ({ document }) => html("span", { class: "words" }, withChips(document.text, fromDocument(document)));

export const verdictOf = ({ verdict, policy }) => (policy === "recorded" ? html("span", { class: "badge plain" }, "Recording") : verdictBadge(verdict));

export function rateOf({ rate, policy }) {
  if (!rate) return policy && policyName(policy);
  const { successes, judged, layouts } = rate;
  return `${policyName(rate.policy)} · ${layouts ? `${percent(successes / judged)} of ${judged} layouts` : `${successes} of ${judged} run${judged > 1 ? "s" : ""}`}`;
}

export const openInStudio = (ref, options) => openSaved(ref, options).then(() => showTab("Studio"), complain);
