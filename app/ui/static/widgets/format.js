// Numbers, lists and times in words.

/** @param {number} share */
export const percent = (share) => `${Math.round(100 * share)}%`;

/** @type {(count: number, noun: string) => string} */
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** @param {string[]} items */
export const listed = (items) => new Intl.ListFormat("en-GB").format(items);

/** @param {string} text */
export const capitalised = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {string | number} time */
export const when = (time) => new Date(time).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

/** @param {string | number} time */
export const day = (time) => new Date(time).toLocaleDateString(undefined, { month: "short", day: "numeric" });

/** @type {(text: string, most: number) => string} */
export const shortened = (text, most) => ([...text].length > most ? `${[...text].slice(0, most - 1).join("")}…` : text);
