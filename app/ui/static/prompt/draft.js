// A draft: a prompt that is being written, with where it came from.

import { catalogue } from "../api/catalogue.js";
import { goesOn, runnable, withAdded } from "./conversation.js";
import { onTable, toDocument } from "./document.js";
import { fingerprint } from "./fingerprint.js";
import { obstacleTo } from "./rules.js";
import { toText, toUnits } from "./text.js";

/** @import { Episodes } from "../api/types.js" */
/** @import { Prompt } from "./document.js" */

/**
 * The example, or someone else's prompt, that a draft began as. Its title and goal hold until the `content` changes.
 * @typedef {{content: string, title?: string, episodes?: Episodes, wording?: string}} Template
 */

/**
 * The saved prompt that a draft was opened from, or last saved as.
 * @typedef {object} Origin
 * @property {string} ref
 * @property {boolean} edits Whether saving makes a version of it, and not a fork.
 * @property {string} identity Of the draft at that time; see `identityOf`.
 * @property {string} title
 * @property {string | null} run The ref of its run.
 * @property {string | null} task
 */

/**
 * `id` lasts through edits, and lets the server tell a repeated save from a new prompt.
 * `cell` is the identity of the experiment's cell that it was opened from.
 * `reply` is the follow-up that is being written.
 * @typedef {Prompt & {id: string, template: Template | null, ownGoal: boolean, origin: Origin | null,
 *   cell?: string, reply?: string, replyGoal?: Prompt["goal"]}} Draft
 */

/** `crypto.randomUUID` is missing on plain HTTP. */
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).reduce((id, part) => id + part.toString(36), "");

/** @type {(prompt?: Prompt) => Draft} */
export const newDraft = (prompt) => ({
  title: "",
  text: "",
  tool: catalogue.tools[0],
  max_steps: catalogue.default_steps,
  objects: [],
  frames: [],
  goal: [],
  ...prompt,
  id: newId(),
  template: null,
  ownGoal: true,
  origin: null,
});

/** @param {Prompt} prompt */
export const isBlank = ({ title, text, objects }) => !title && !text.trim() && !objects.length;

/** @param {Prompt} prompt */
export const contentOf = (prompt) =>
  fingerprint([toText(toUnits(prompt.text, prompt)).trim(), prompt.objects, prompt.frames, prompt.tool]);

/** @type {(prompt: Prompt, about?: Omit<Template, "content">) => Draft} */
export const fromTemplate = (prompt, about) => ({
  ...newDraft(prompt),
  title: "",
  template: { content: contentOf(prompt), title: prompt.title, ...about },
  ownGoal: false,
});

/**
 * Its template, unless it has been edited.
 * @param {Draft} draft
 */
export const untouched = (draft) => (draft.template?.content === contentOf(draft) ? draft.template : null);

/**
 * The task that it is an untouched episode of.
 * @param {Draft} draft
 */
export const episodesOf = (draft) => (draft.ownGoal || goesOn(draft) ? undefined : untouched(draft)?.episodes);

/**
 * A template's goal may not fit once the prompt is edited. One that the author set or kept stays.
 * @param {Draft} draft
 */
export const wantedGoal = (draft) => (draft.ownGoal || untouched(draft) ? draft.goal : []);

/**
 * The prompt that is run, saved and downloaded.
 * @type {(draft: Draft) => Prompt}
 */
export const promptOf = (draft) => ({
  ...draft,
  title: draft.title.trim() || (untouched(draft)?.title ?? ""),
  goal: obstacleTo(withAdded(draft)) ? [] : wantedGoal(draft),
  ...runnable(draft),
});

/** @param {Draft} draft */
export const documentOf = (draft) => toDocument(promptOf(draft));

/**
 * The same for drafts that give the same run, whatever their titles.
 * @param {Draft} draft
 */
export const identityOf = (draft) =>
  fingerprint([
    contentOf(draft),
    promptOf(draft).goal,
    draft.max_steps,
    ...(goesOn(draft) ? [draft.turns ?? [], draft.events ?? []] : []),
  ]);

/**
 * The same for prompts in which the arm moves alike. Goals, and objects that are only pictured, may differ.
 * @param {Prompt} prompt
 */
export const courseOf = (prompt) =>
  fingerprint([
    [prompt, ...(prompt.turns ?? [])].map(({ text }) => text.trim()),
    [tableOf(prompt), prompt.frames, prompt.max_steps, prompt.events ?? []],
  ]);

/**
 * The same for prompts that begin with the same picture of the robot.
 * @param {Prompt} prompt
 */
export const tableOf = (prompt) => fingerprint([onTable(prompt), prompt.tool]);

/**
 * Whether the words, the table and the title are as in its origin.
 * @param {Draft} draft
 */
export const isAsSaved = (draft) =>
  draft.origin?.identity === identityOf(draft) && draft.origin.title === promptOf(draft).title;
