// Who sees a prompt or a collection: sharing, publishing, featuring, and the bin. A `kind` is "prompts" or "collections".

import { user } from "./catalogue.js";
import { button, html, icon, select } from "./dom.js";
import { copyLink } from "./downloads.js";
import { ask, send } from "./server.js";
import { complain, signal, tell } from "./state.js";

const SEEN_BY = { private: ["lock", "Private"], link: ["link", "Anyone with the link"], public: ["globe", "Published"] };

/** Counts the changes to the library, so that what shows it can follow. */
export const changes = signal(0);

export function changed(result) {
  changes.set(changes.get() + 1);
  return result;
}

const stand = (kind, { id }, standing) => send("PUT", `/api/${kind}/${id}/standing`, standing).then(changed);

const isKeeper = (work) => user.role === "owner" || work.editable;

export const standingMark = ({ visibility, featured, curated }) => {
  const [symbol, title] = featured ? ["star", "Featured"] : SEEN_BY[visibility];
  return (featured || !curated) && html("span", { class: `standing ${symbol}`, role: "img", title, "aria-label": title }, icon(symbol));
};

/** Copying the link of one's own private work opens it to whoever has that link. */
export async function shareLink(kind, work) {
  const now = await ask(`/api/${kind}/${work.run ?? work.version ?? work.id}`);
  const opens = now.visibility === "private" && now.editable;
  if (opens) await stand(kind, work, { visibility: "link" });
  const told = await copyLink(kind === "prompts" ? `/p/${work.run ?? work.version}` : `/c/${work.id}`);
  tell(`${opens ? "Anyone with the link can now see it, and its later changes. " : ""}${told}`);
}

export const linkButton = (kind, work, look = { label: "Copy link" }) => button({ icon: "link", ...look, onclick: () => shareLink(kind, work).catch(complain) });

export function standingControls(kind, work) {
  const choices = Object.fromEntries(Object.entries(SEEN_BY).map(([value, [, words]]) => [value, words]));
  const seenBy = select("Who can see it", choices, (visibility) => stand(kind, work, { visibility }).catch((error) => (complain(error), (seenBy.value = work.visibility))));
  const feature = () => stand(kind, work, { featured: !work.featured }).catch(complain);
  return [
    work.editable && Object.assign(seenBy, { value: work.visibility }),
    ["curator", "owner"].includes(user.role) && work.visibility === "public" && button({ icon: "star", text: work.featured ? "Stop featuring" : "Feature", onclick: feature }),
  ];
}

export const binButton = (kind, work, then) =>
  isKeeper(work) && button({ icon: "trash", label: "Move to the bin", onclick: () => stand(kind, work, { deleted: true }).then(() => (then(), tell(`“${work.title}” is in the bin.`)), complain) });

export const restoreButton = (kind, work) => button({ icon: "undo", text: "Restore", plain: true, onclick: () => stand(kind, work, { deleted: false }).catch(complain) });
