// Hands files to the user.

import { request } from "../api/client.js";

/** @type {(blob: Blob, name: string) => void} */
export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * Fetch it first, so that a refusal is told and not saved.
 * @type {(path: string, name: string, body?: object) => Promise<void>}
 */
export const download = async (path, name, body) => saveFile(await (await request(path, body)).blob(), name);
