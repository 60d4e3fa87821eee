// The server's constants: shapes, textures, examples, goal rules and limits. A link's page brings the few that it needs.

import { askUntilAnswered } from "./client.js";

const brought = document.getElementById("catalogue")?.textContent;

/** @type {import("./types.js").Catalogue} */
export const catalogue = brought ? JSON.parse(brought) : await askUntilAnswered("/page/catalogue");

export const { most } = catalogue;

/**
 * What people call a policy or a source of masks.
 * @param {string} name
 */
export const labelOf = (name) => (Object.hasOwn(catalogue.labels, name) ? catalogue.labels[name] : name);
