// Moves through "How VIMA works". A chapter is a prompt in the studio, which the reader can change like any other.

import { catalogue } from "../api/catalogue.js";
import { ask } from "../api/client.js";
import { models } from "../api/models.js";
import { start } from "../player/run.js";
import { fromDocument } from "../prompt/document.js";
import { fromTemplate } from "../prompt/draft.js";
import { adjustView } from "../state/address.js";
import { load } from "../state/editing.js";
import { store } from "../state/store.js";

export const { chapters } = catalogue.guide;

/**
 * Chapters count from 1, and 0 is none.
 * @param {string | undefined} text
 */
export const chapterIn = (text) => (chapters[Number(text) - 1] ? Number(text) : 0);

/**
 * Its prompt alone. The first is the one that the page opens on.
 * @param {number} number
 */
export const loadChapter = (number) =>
  load(ask(`/page/guide/${number}`).then((document) => fromTemplate(fromDocument(document))));

/** @param {string} policy */
const choosePolicy = (policy) => store.set({ settings: { ...store.get().settings, policy } });

/**
 * Its notes tell of one policy and one view of the inspector, so it chooses those. On a narrow screen a run would
 * scroll the notes out of sight, so there the reader starts it.
 * @type {(number: number, how?: {runs?: boolean}) => Promise<void>}
 */
export async function openChapter(number, { runs = !matchMedia("(width < 1080px)").matches } = {}) {
  if (!(await loadChapter(number))) return;
  const { policy, inspect } = chapters[number - 1];
  choosePolicy(policy);
  adjustView("studio", { guide: number, inspect });
  if (runs) start();
}

export function closeGuide() {
  const { views, settings } = store.get();
  if (settings.policy === chapters[chapterIn(views.studio.guide) - 1]?.policy) choosePolicy(models.default.policy);
  adjustView("studio", { guide: null });
}
