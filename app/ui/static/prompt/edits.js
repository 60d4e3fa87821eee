// Changes to a prompt that involve its names, which the words, the frames and the goal must all follow.

import { most } from "../api/catalogue.js";
import { EVENT_KINDS, goesOn, subjectOf } from "./conversation.js";
import { find } from "./document.js";
import { pruned, renamedRule } from "./rules.js";
import { chipsOf, isChip, toText, toUnits } from "./text.js";

/** @import { Turn } from "../api/types.js" */
/** @import { Prompt } from "./document.js" */
/** @typedef {Pick<import("./draft.js").Draft, "reply" | "replyGoal">} Replying */

/** Leaves room for a number. */
export const LONGEST_STEM = most.name - 10;

/** @type {(prompt: Prompt, wanted: string, but?: string) => string} */
export function unusedName({ objects, frames }, wanted, but) {
  const stem = [...wanted.replace(/[{}]/g, "").normalize("NFC")].slice(0, LONGEST_STEM).join("").trim() || "picture";
  const taken = [...objects, ...frames].map(({ name }) => name).filter((name) => name !== but);
  for (let number = 1; ; number++) {
    const name = number > 1 || stem === "frame" ? `${stem} ${number}` : stem;
    if (!taken.includes(name)) return name;
  }
}

/**
 * Put every name through `rename`. Where that gives null, the thing is gone.
 * @type {(prompt: Prompt & Replying, rename: (name: string) => string | null) => Prompt}
 */
export function renamed(prompt, rename) {
  /** @type {<T extends {name: string}>(list: T[]) => T[]} */
  const all = (list) => list.map((each) => ({ ...each, name: rename(each.name) ?? "" })).filter(({ name }) => name);
  const frames = all(prompt.frames).map((each) => (each.objects ? { ...each, objects: all(each.objects) } : each));
  /** @type {(said: Turn) => Turn} */
  const said = ({ text, goal }) => ({
    text: toText(toUnits(text, prompt).flatMap((unit) => (isChip(unit) ? all([unit]) : /** @type {any} */ (unit)))),
    goal: pruned(
      goal.flatMap((rule) => renamedRule(rule, rename)),
      frames,
    ),
  });
  const events = prompt.events?.flatMap((event) => {
    const [kind = "move", name] = [EVENT_KINDS.find((each) => event[each]), rename(subjectOf(event))];
    return name ? [{ ...event, [kind]: name }] : [];
  });
  const reply = prompt.reply === undefined ? undefined : said({ text: prompt.reply, goal: prompt.replyGoal ?? [] });
  return {
    ...prompt,
    ...said(prompt),
    objects: all(prompt.objects),
    frames,
    ...(prompt.turns && { turns: prompt.turns.map(said) }),
    ...(events && { events }),
    ...(reply && { reply: reply.text, replyGoal: reply.goal }),
  };
}

/**
 * A name that tells the old texture is changed to tell the new one.
 * @type {(prompt: Prompt, name: string, texture: string) => {prompt: Prompt, name: string}}
 */
export function retextured(prompt, name, texture) {
  const thing = find(prompt.objects, name);
  const tells = thing?.texture && ` ${name.toLowerCase().replace(/[_-]/g, " ")} `.includes(` ${thing.texture} `);
  const next = tells ? unusedName(prompt, `${texture} ${thing.shape}`, name) : name;
  const changed = renamed(prompt, (each) => (each === name ? next : each));
  const objects = changed.objects.map((each) => (each.name === next ? { ...each, texture } : each));
  return { prompt: { ...changed, objects }, name: next };
}

/**
 * Take over the table of a prompt that the server made from this one. The words stay as they now are.
 * @type {(prompt: Prompt, made: Prompt) => Prompt}
 */
export function withTableOf(prompt, made) {
  const { objects, frames, tool, goal } = made;
  const before = objects.map((each) => ({
    ...each,
    texture: find(prompt.objects, each.name)?.texture ?? each.texture,
  }));
  /** @type {Prompt} */
  let next = { ...prompt, objects: before, frames, tool, goal: goal.length ? goal : prompt.goal };
  if (goesOn(made)) {
    const turns = prompt.turns?.map((turn, at) =>
      made.turns?.[at]?.goal.length ? { ...turn, goal: made.turns[at].goal } : turn,
    );
    next = { ...next, turns, events: made.events };
  }
  for (const [index, { name, texture }] of objects.entries()) {
    if (texture && texture !== before[index].texture) next = retextured(next, name, texture).prompt;
  }
  return next;
}

/**
 * Two frames change places in the tray, in the words and in the goal.
 * @type {(prompt: Prompt, first: string, second: string) => Prompt}
 */
export function withFramesSwapped(prompt, first, second) {
  /** @param {string} name */
  const other = (name) => (name === first ? second : name === second ? first : name);
  const { text, goal } = renamed(prompt, other);
  const judged = [first, second].every((name) => find(prompt.frames, name)?.objects); // a goal cannot name a photo
  const frames = prompt.frames.flatMap(({ name }) => find(prompt.frames, other(name)) ?? []);
  return { ...prompt, text, frames, goal: judged ? goal : prompt.goal };
}

/**
 * The limit that it passes, in words.
 * @param {Prompt & Replying} prompt
 */
export function excessOf(prompt) {
  const photos = prompt.frames.filter(({ photo }) => photo).length;
  const texts = [prompt.text, prompt.reply ?? ""];
  const counts = {
    characters: Math.max(...texts.map((text) => [...text].length)),
    chips: Math.max(...texts.map((text) => chipsOf({ ...prompt, text }).length)),
    "follow-ups": prompt.turns?.length ?? 0,
    "changes by hand": prompt.events?.length ?? 0,
    objects: prompt.objects.length,
    frames: Math.max(photos, prompt.frames.length - photos),
  };
  const [over] = Object.entries(counts).find(([name, count]) => count > most[name]) ?? [];
  return over && `A prompt may have ${most[over].toLocaleString("en")} ${over}, so that was left out.`;
}
