// Who sees a prompt, a collection or an experiment: links, publishing, featuring, and the bin.

import { ask, send } from "../api/client.js";
import { complain, tell } from "../state/notices.js";
import { libraryChanged } from "../state/shared.js";
import { useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { Button } from "../widgets/button.js";
import { counted } from "../widgets/format.js";
import { icon } from "../widgets/icons.js";
import { Select } from "../widgets/select.js";

/** @import { Work } from "../api/types.js" */
/** @typedef {keyof typeof LINKS} Kind */
/** @typedef {{kind: Kind, work: Work & {ref?: string}}} Props */

const LINKS = { prompts: "/p", collections: "/c", experiments: "/e" };

/** @type {Record<string, [import("../widgets/icons.js").IconName, string]>} */
const SEEN_BY = {
  private: ["lock", "Private"],
  link: ["link", "Anyone with the link"],
  public: ["globe", "Published"],
};

/** @type {(kind: Kind, work: Work, standing: object) => Promise<any>} */
export const setStanding = (kind, { id }, standing) =>
  send("PUT", `/api/${kind}/${id}/standing`, standing).finally(libraryChanged);

/** @param {Work} work */
export function standingMark({ visibility, featured, curated }) {
  const [symbol, title] = featured ? /** @type {const} */ (["star", "Featured"]) : SEEN_BY[visibility];
  return (
    (featured || !curated) &&
    h("span", { class: `standing ${symbol}`, role: "img", title, "aria-label": title }, icon(symbol))
  );
}

/**
 * Copying the link of one's own private work opens it to whoever has that link. `lead` begins the notice.
 * @type {(kind: Kind, work: Props["work"], lead?: string) => Promise<void>}
 */
export async function shareLink(kind, work, lead = "") {
  const ref = work.ref ?? work.id;
  const now = await ask(`/api/${kind}/${ref}`); // another tab may have changed it
  if (now.deleted) {
    const run = () => setStanding(kind, work, { deleted: false }).then(() => shareLink(kind, work));
    return tell("That is in the bin, where no link leads.", {
      kind: "error",
      action: { text: "Restore and share it", run },
    });
  }
  const opens = now.visibility === "private" && now.editable;
  const { hidden } = opens ? await setStanding(kind, work, { visibility: "link" }) : now;
  const { href } = new URL(`${LINKS[kind]}/${ref}`, location.href);
  const copied = await navigator.clipboard?.writeText(href).then(
    () => true,
    () => false,
  ); // only secure pages may
  const remarks = [
    lead,
    opens ? "Anyone with the link can now see it, and its later changes. " : "",
    kind === "collections" && hidden ? `Visitors will not see ${counted(hidden, "marked prompt")}. ` : "",
  ];
  tell(`${remarks.join("")}${copied ? "The link is copied" : "The link is"}: ${href}`, { stays: !copied });
}

/** @param {Props & {text?: string, label?: string}} props */
export const LinkButton = ({ kind, work, text, label = text ? undefined : "Copy link" }) =>
  h(Button, { icon: "link", text, label, onClick: () => shareLink(kind, work) });

/** @param {Props} props */
export function Standing({ kind, work }) {
  const { user } = useStore("user");
  const mayFeature = ["curator", "owner"].includes(user.role) && work.visibility === "public";
  return [
    work.editable &&
      h(Select, {
        label: "Who can see it",
        value: work.visibility,
        options: Object.entries(SEEN_BY).map(([value, [, words]]) => [value, words]),
        onChange: (visibility) => setStanding(kind, work, { visibility }).catch(complain),
      }),
    mayFeature &&
      h(Button, {
        icon: "star",
        text: work.featured ? "Stop featuring" : "Feature",
        onClick: () => setStanding(kind, work, { featured: !work.featured }),
      }),
  ];
}

/** @param {Props & {onDone?: () => void}} props */
export function BinButton({ kind, work, onDone }) {
  const { user } = useStore("user");
  const onClick = async () => {
    await setStanding(kind, work, { deleted: true });
    onDone?.();
    tell(`“${work.title}” is in the bin.`, {
      action: { text: "Undo", run: () => setStanding(kind, work, { deleted: false }) },
    });
  };
  return (
    (user.role === "owner" || work.editable) &&
    !work.deleted &&
    h(Button, { icon: "trash", label: "Move to the bin", onClick })
  );
}

/** @param {Props} props */
export const RestoreButton = ({ kind, work }) =>
  h(Button, {
    icon: "undo",
    text: "Restore",
    look: "plain",
    onClick: () => setStanding(kind, work, { deleted: false }),
  });
