// Data that a panel asks the server for.

import { ask, lines, wasAborted } from "../api/client.js";
import { stringify } from "../api/json.js";
import { useLayoutEffect, useRef, useState } from "../view/hooks.js";
import { useStore } from "./store.js";

/**
 * @template T
 * @typedef {object} Query
 * @property {T | undefined} data The answer to this very request.
 * @property {T | undefined} partial With `byLines`, those that have come so far.
 * @property {T | undefined} last The newest answer, perhaps to an earlier request.
 * @property {import("../api/client.js").ApiError | undefined} error
 * @property {() => void} retry
 * @property {(data: T) => void} replace Take the answer of a write, in place of any that is on its way.
 */

/**
 * Asks again when the request changes, when the server is back after a failure and, with `library`, when that changes.
 * An answer that has been overtaken is never shown.
 * @param {string | null | false | undefined} path Nothing is asked without one.
 * @param {{body?: object, delay?: number, library?: boolean, byLines?: boolean, cache?: Map<string, any>}} options
 * @returns {Query<any>}
 */
export function useQuery(path, { body, delay = 0, library = false, byLines = false, cache } = {}) {
  const { libraryChanges, reconnections } = useStore("libraryChanges", "reconnections");
  const key = path ? `${path} ${stringify(body)}` : "";
  const [found, setFound] = useState(/** @type {{key?: string, data?: any}} */ ({}));
  const [failure, setFailure] = useState(/** @type {{key: string, error: any} | null} */ (null));
  const [begun, setBegun] = useState(/** @type {{key?: string, data?: any}} */ ({}));
  const [tries, setTries] = useState(0);
  const asking = useRef(new AbortController());
  const error = failure?.key === key ? failure.error : undefined;

  /** @param {unknown} data */
  const replace = (data) => {
    asking.current.abort();
    cache?.set(key, data);
    setFound({ key, data });
    setFailure(null);
  };
  const retry = () => {
    setFailure(null);
    setTries((count) => count + 1);
  };

  /** @type {(path: string, signal: AbortSignal) => Promise<unknown[]>} */
  const gather = async (path, signal) => {
    const all = [];
    for await (const batch of lines(path, body ?? null, signal)) {
      all.push(...batch);
      setBegun({ key, data: [...all] });
    }
    return all;
  };

  useLayoutEffect(() => {
    if (!path) return;
    if (cache?.has(key)) return replace(cache.get(key));
    const own = new AbortController();
    asking.current = own;
    const timer = setTimeout(async () => {
      try {
        const data = await (byLines ? gather(path, own.signal) : ask(path, body, { signal: own.signal }));
        if (!own.signal.aborted) replace(data);
      } catch (error) {
        if (!own.signal.aborted && !wasAborted(error)) setFailure({ key, error });
      }
    }, delay);
    return () => {
      clearTimeout(timer);
      own.abort();
    };
  }, [key, tries, library && libraryChanges]);

  useLayoutEffect(() => {
    if (error?.status === 0) retry();
  }, [reconnections]);

  const [data, partial] = [found, begun].map((each) => (each.key === key ? each.data : undefined));
  return { data, partial, last: found.data, error, retry, replace };
}
