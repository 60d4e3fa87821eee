// What a component keeps from one drawing to the next. It must call its hooks in the same order each time.

/**
 * @typedef {() => unknown} Effect It may return the way to undo it.
 * @typedef {{value?: any, inputs?: unknown[], due?: Effect | null, undo?: unknown}} Hook
 * @typedef {{hooks: Hook[], redraw: () => void}} Owner
 */

/** @type {{owner: Owner, used: number, afterwards: (() => void)[]}} */
let current;

/**
 * Call a component. What it wants done once the page is up to date is added to `afterwards`.
 * @type {<T>(owner: Owner, afterwards: (() => void)[], draw: () => T) => T}
 */
export function withHooks(owner, afterwards, draw) {
  current = { owner, used: 0, afterwards };
  return draw();
}

/** @param {Owner} owner */
export function dropHooks({ hooks }) {
  for (const hook of hooks) {
    hook.due = null;
    undo(hook);
  }
}

/** @param {Hook} hook */
function undo(hook) {
  const last = hook.undo;
  hook.undo = null;
  if (typeof last === "function") last();
}

/**
 * The component's next hook, and whether its inputs have changed. Without inputs, they always have.
 * @type {(inputs?: unknown[]) => [Hook, boolean]}
 */
function nextHook(inputs) {
  const { owner, used } = current;
  current.used += 1;
  owner.hooks[used] ??= {};
  const hook = owner.hooks[used];
  const last = hook.inputs;
  hook.inputs = inputs;
  return [hook, !inputs || last?.length !== inputs.length || inputs.some((each, at) => !Object.is(each, last[at]))];
}

/** @type {<T>(make: () => T, inputs: unknown[]) => T} */
export function useMemo(make, inputs) {
  const [hook, changed] = nextHook(inputs);
  if (changed) hook.value = make();
  return hook.value;
}

/** @type {<T>(first: T) => {current: T}} */
export const useRef = (first) => useMemo(() => ({ current: first }), []);

/** @type {<T>(first: T | (() => T)) => [T, (next: T | ((now: T) => T)) => void]} */
export function useState(first) {
  const { owner } = current;
  const cell = useMemo(() => {
    /** @type {{value: any, set: (next: any) => void}} */
    const made = {
      value: first instanceof Function ? first() : first,
      set(next) {
        const value = next instanceof Function ? next(made.value) : next;
        if (Object.is(value, made.value)) return;
        made.value = value;
        owner.redraw();
      },
    };
    return made;
  }, []);
  return [cell.value, cell.set];
}

/** @type {(start: (run: () => void) => unknown) => (effect: Effect, inputs?: unknown[]) => void} */
const effectHook = (start) => (effect, inputs) => {
  const [hook, changed] = nextHook(inputs);
  if (!changed) return;
  hook.due = effect;
  const run = () => {
    const { due } = hook;
    if (!due) return;
    hook.due = null;
    undo(hook);
    hook.undo = due();
  };
  current.afterwards.push(() => start(run));
};

/** Runs as soon as the page is up to date, before it is painted. */
export const useLayoutEffect = effectHook((run) => run());

/** Runs a little later. */
export const useEffect = effectHook((run) => setTimeout(run));
