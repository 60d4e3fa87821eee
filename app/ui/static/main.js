// Starts the page, and draws each panel into the box that Gradio has made for it.

import { Compare } from "./compare/compare.js";
import { Composer } from "./composer/composer.js";
import { loadExample, openSaved } from "./composer/opening.js";
import { reflectSaved } from "./composer/saving.js";
import { Experiments } from "./experiments/experiments.js";
import { chapterIn, loadChapter, openChapter } from "./guide/chapters.js";
import { Guide } from "./guide/guide.js";
import { Inspector } from "./inspector/inspector.js";
import { Library } from "./library/library.js";
import { Masthead } from "./masthead/masthead.js";
import { Player } from "./player/player.js";
import { takeUp } from "./player/run.js";
import { followAddress, isOwnAddress, readAddress } from "./state/address.js";
import { isUnused } from "./state/editing.js";
import { complain } from "./state/notices.js";
import { watchSession } from "./state/session.js";
import { followOtherTabs } from "./state/shared.js";
import { useStore } from "./state/store.js";
import { keepWorkspace, restoreWorkspace } from "./state/workspace.js";
import { Table } from "./table/table.js";
import { h } from "./view/element.js";
import { render } from "./view/render.js";
import { ignoreRepeats } from "./widgets/guards.js";

/**
 * The Studio's panels stay when another tab is on show, so that a run goes on. The others are drawn only then.
 * @type {(tab: string, View: () => any) => () => any}
 */
const onlyIn = (tab, View) => () => useStore("tab").tab === tab && h(View, null);

/** By their names in app/ui/blocks.py. */
const PANELS = {
  masthead: Masthead,
  guide: Guide,
  composer: Composer,
  table: Table,
  player: Player,
  inspector: Inspector,
  experiments: onlyIn("experiments", Experiments),
  compare: onlyIn("compare", Compare),
  library: onlyIn("library", Library),
};

/** @type {(name: keyof typeof PANELS, element: Element) => void} */
export const mount = (name, element) => render(h(PANELS[name], null), element);

const link = isOwnAddress() ? {} : readAddress(location.search).view;
ignoreRepeats();
watchSession();
followOtherTabs();
const restored = await restoreWorkspace();
followAddress();
reflectSaved();
if (restored) takeUp(restored);
keepWorkspace();

async function openFirstPrompt() {
  const again = link.do === "run" && document.referrer.startsWith(`${location.origin}/`); // no other site may start a run
  try {
    if (link.p) await openSaved(link.p, { fork: link.do === "fork", again });
    else if (link.task) await loadExample({ task: link.task, level: link.level ?? "L1" }, 0);
    else if (chapterIn(link.guide)) await openChapter(chapterIn(link.guide), { runs: false });
  } finally {
    if (isUnused()) await loadChapter(1);
  }
}

openFirstPrompt().catch(complain);
