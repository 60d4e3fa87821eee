// The videos of the curated prompts, which come one by one.

import { ask } from "../api/client.js";
import { useEffect } from "../view/hooks.js";

const PREVIEW_MS = 2500;

/**
 * The server films the curated prompts when the library is first opened. `refresh` is called as their videos come.
 * @param {() => void} refresh
 */
export function usePreviews(refresh, wanted = true) {
  useEffect(() => {
    if (!wanted) return;
    let timer = 0;
    const check = async () => {
      const left = await ask("/page/previews", {}).catch(() => 0);
      if (timer > 0) refresh();
      if (left && timer >= 0) timer = window.setTimeout(check, PREVIEW_MS);
    };
    check();
    return () => {
      clearTimeout(timer);
      timer = -1;
    };
  }, [wanted]);
}
