// What the next experiment will run.

import { catalogue, most } from "../api/catalogue.js";
import { documentOf, episodesOf, identityOf } from "../prompt/draft.js";
import { store } from "../state/store.js";

/** @import { Draft } from "../prompt/draft.js" */
/** @import { State } from "../state/store.js" */

/**
 * The `kept` prompts stay in the experiment while the studio's draft changes. `layouts` is as it was typed.
 * Until `policies` are chosen, it takes the studio's. The `values` of a perturbation are as typed too.
 * @typedef {{kept: Draft[], layouts: string, policies: string[] | null, perturb?: {name: string, values: string} | null}} Setup
 */

/** @param {Partial<Setup>} changes */
export const changeSetup = (changes) => store.set({ setup: { ...store.get().setup, ...changes } });

/**
 * The kept prompts, and the draft if it is another. A cell that is only being looked at is none.
 * @param {Pick<State, "setup" | "draft">} state
 */
export function subjectsOf({ setup: { kept }, draft }) {
  const isKnown = [draft.cell, ...kept.map(identityOf)].includes(identityOf(draft));
  return draft.text.trim() && !isKnown && kept.length < most.prompts ? [...kept, draft] : kept;
}

export const keepSubjects = () => changeSetup({ kept: subjectsOf(store.get()) });

/**
 * An example gets a new episode for each layout. Beside a wording of one's own it keeps its table, so that the two
 * meet the same objects in the same places.
 * @param {Draft[]} subjects
 */
export const drawsEpisodes = (subjects) => subjects.every(episodesOf);

/** @param {Pick<State, "setup" | "settings">} state */
export const policiesOf = ({ setup, settings }) => setup.policies ?? [settings.policy];

/** @param {string} name */
export const choosePerturbation = (name) =>
  changeSetup({ perturb: name ? { name, values: catalogue.perturbations[name].usual.join(", ") } : null });

/** @param {Setup} setup */
function sweepOf({ perturb }) {
  if (!perturb) return null;
  const words = perturb.values.match(/[^\s,;]+/g) ?? [];
  const values = words.map((word) => (word.endsWith("%") ? Number(word.slice(0, -1)) / 100 : Number(word)));
  if (!values.length || !values.every(Number.isFinite))
    throw new Error(`Give the values as numbers, such as ${catalogue.perturbations[perturb.name].usual.join(", ")}.`);
  return { name: perturb.name, values: [...new Set(values)] };
}

/**
 * Throws the reason if it cannot be run.
 * @param {Pick<State, "setup" | "draft" | "settings">} state
 */
export function requestOf(state) {
  const [subjects, policies, layouts] = [subjectsOf(state), policiesOf(state), Number(state.setup.layouts)];
  if (!subjects.length) throw new Error("Write a prompt in the Studio tab first.");
  if (!policies.length) throw new Error("Choose at least one policy.");
  if (!Number.isInteger(layouts) || layouts < 1 || layouts > most.layouts)
    throw new Error(`Give a whole number of layouts, from 1 to ${most.layouts}.`);
  const prompts = subjects.map((each) => (drawsEpisodes(subjects) && episodesOf(each)) || documentOf(each));
  return { prompts, layouts, policies, masks: state.settings.masks, perturb: sweepOf(state.setup) };
}
