// Importing files into the library, and exporting all of it.

import { most } from "../api/catalogue.js";
import { ApiError, ask, whyItBroke, withQuery } from "../api/client.js";
import { tell } from "../state/notices.js";
import { libraryChanged } from "../state/shared.js";
import { h } from "../view/element.js";
import { Button, FileButton } from "../widgets/button.js";
import { download } from "../widgets/downloads.js";
import { counted } from "../widgets/format.js";

/** @param {File[]} files */
export async function importFiles(files) {
  /** @type {Record<string, number>} */
  const added = { prompts: 0, collections: 0, experiments: 0, versions: 0, runs: 0, restored: 0 };
  const faults = [];
  for (const file of files) {
    tell(`Importing ${file.name}…`, { stays: true });
    try {
      if (file.size > most.import)
        throw new Error(
          `${file.name} is too large. An upload may hold ${most.import / 1e6} MB; the command line takes more.`,
        );
      const done = await ask(withQuery("/api/import", { name: file.name }), file);
      for (const kind in added) added[kind] += done[kind];
    } catch (error) {
      faults.push(error instanceof ApiError && error.status ? error.located : whyItBroke(error));
    }
  }
  libraryChanged();
  const news = Object.entries(added)
    .filter(([, count]) => count)
    .map(([kind, count]) => (kind === "restored" ? `${count} from the bin` : counted(count, kind.slice(0, -1))));
  const told = news.length
    ? `Added ${news.join(", ")}.`
    : faults.length
      ? ""
      : "All of that is in the library already.";
  tell([told, ...faults.slice(0, 3)].join(" ").trim(), { kind: faults.length ? "error" : "done" });
}

export const Exchange = () => [
  h(FileButton, {
    icon: "upload",
    text: "Import",
    look: "plain",
    title: "Bundles, prompt files or recorded episodes",
    accept: ".zip,.yaml,.yml,.json,.npz",
    multiple: true,
    take: importFiles,
  }),
  h(Button, {
    icon: "download",
    text: "Export all",
    look: "plain",
    onClick: () => download("/api/export", "library.zip"),
  }),
];
