// The page's one store. Values in it are never changed, only replaced; panels draw what it holds.

import { askUntilAnswered } from "../api/client.js";
import { models } from "../api/models.js";
import { newDraft } from "../prompt/draft.js";
import { useLayoutEffect, useRef, useState } from "../view/hooks.js";

/** @import { Draft } from "../prompt/draft.js" */

/**
 * @typedef {object} State
 *
 * @property {import("./address.js").Tab} tab
 * @property {Record<string, Record<string, string>>} views For each tab, what its address says.
 * @property {import("../api/types.js").User} user
 * @property {import("../api/types.js").Settings} settings
 *
 * @property {Draft} draft
 * @property {Draft[]} past
 * @property {Draft[]} future
 * @property {import("../prompt/text.js").Span | null} caret It is remembered while the focus is elsewhere. Null is the end.
 * @property {number} focusRequests Counts the times that the editor was asked to take the focus.
 * @property {import("../table/scene.js").Scene | null} scene What the plan shows, if not the table itself.
 * @property {string | null} selected
 * @property {string | null} hovered
 * @property {Map<string, string>} meant The tint of each object that a phrase means to the policy.
 * @property {boolean} saving
 *
 * @property {import("../player/run.js").Run | null} run The run on show.
 * @property {import("../player/timeline.js").Playback} playback
 * @property {import("../player/frames.js").LiveFrame | null} liveFrame
 * @property {boolean} overlay Whether attention, pick and place are drawn over the screen.
 * @property {string | null} watchedAt The draft's table when the run was last watched; see `tableOf`.
 *
 * @property {import("../experiments/setup.js").Setup} setup
 * @property {import("../experiments/experiment.js").Experiment | null} experiment
 *
 * @property {Record<string, import("../compare/recent.js").RecentRun>} recentRuns All tabs share this and the next two.
 * @property {Record<string, {time: number, draft: Draft}>} unsavedDrafts
 * @property {Record<string, import("./unsent.js").Unsent>} unsent
 *
 * @property {import("./notices.js").Notice | null} notice
 * @property {import("../view/element.js").VNode | null} dialog
 * @property {number} openDialogs
 * @property {boolean} offline
 * @property {number} reconnections
 * @property {number} libraryChanges
 */

export const AT_START = { frame: 0, playing: false, speed: 1, camera: "front" };

/** @type {State} */
let state = {
  tab: "studio",
  views: { studio: {}, experiments: {}, compare: {}, library: {} },
  user: (await askUntilAnswered("/api/me")).user,
  settings: models.default,
  draft: newDraft(),
  past: [],
  future: [],
  caret: null,
  focusRequests: 0,
  scene: null,
  selected: null,
  hovered: null,
  meant: new Map(),
  saving: false,
  run: null,
  playback: AT_START,
  liveFrame: null,
  overlay: false,
  watchedAt: null,
  setup: { kept: [], layouts: "20", policies: null },
  experiment: null,
  recentRuns: {},
  unsavedDrafts: {},
  unsent: {},
  notice: null,
  dialog: null,
  openDialogs: 0,
  offline: false,
  reconnections: 0,
  libraryChanges: 0,
};

/** @type {Set<() => void>} */
const listeners = new Set();

export const store = {
  get: () => state,

  /** @param {Partial<State>} changes */
  set(changes) {
    state = { ...state, ...changes };
    for (const listener of [...listeners]) listener();
  },

  /**
   * Call `listener` whenever one of the values that `select` lists has changed. Returns the way to stop.
   * @param {(state: State) => unknown[]} select
   * @param {(state: State) => void} listener
   * @param {unknown[]} seen
   */
  watch(select, listener, seen = select(state)) {
    const check = () => {
      const now = select(state);
      if (now.every((value, index) => Object.is(value, seen[index]))) return;
      seen = now;
      listener(state);
    };
    listeners.add(check);
    check();
    return () => void listeners.delete(check);
  },
};

/** @param {(state: State) => unknown[]} select */
function useRedraw(select) {
  const [, redraw] = useState(state);
  const first = useRef(select(state));
  useLayoutEffect(() => store.watch(select, redraw, first.current), []);
}

/**
 * These values of the store. The component is drawn again when one of them changes.
 * @type {<Key extends keyof State>(...keys: Key[]) => Pick<State, Key>}
 */
export function useStore(...keys) {
  useRedraw((now) => keys.map((key) => now[key]));
  return state;
}

/**
 * The same for a value that follows from the store alone.
 * @type {<T>(derive: (state: State) => T) => T}
 */
export function useDerived(derive) {
  useRedraw((now) => [derive(now)]);
  return derive(state);
}
