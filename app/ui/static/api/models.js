// The policies and the sources of masks that this server offers.

import { askUntilAnswered } from "./client.js";

/** @import { Settings } from "./types.js" */

/**
 * The `compared` policies are those of the paper's comparison.
 * @type {{policies: string[], compared: string[], unteachable: string[], masks: Record<string, string | null>, default: Settings}}
 */
export const models = await askUntilAnswered("/page/models");

/** The others come with the command that installs them. */
export const usableMasks = Object.keys(models.masks).filter((name) => !models.masks[name]);

/** @param {Settings} settings */
export const isOffered = ({ policy, masks }) => models.policies.includes(policy) && usableMasks.includes(masks);
