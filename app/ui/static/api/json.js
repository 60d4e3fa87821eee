// JSON that keeps the order of keys.
//
// The order of a document's objects is their order in a pile, and JavaScript would sort names such as "1".
// So `parse` marks such keys, `entries` unmarks them, and `stringify` writes a Map in its own order.

/** @param {string} text */
export const parse = (text) => JSON.parse(text.replace(/([{,])"(\d+)":/g, '$1"\\u0000$2":'));

/**
 * @template T
 * @param {Record<string, T> | null | undefined} object
 * @returns {[string, T][]}
 */
export const entries = (object) =>
  Object.entries(object ?? {}).map(([key, value]) => [key.startsWith("\0") ? key.slice(1) : key, value]);

/**
 * @param {any} value
 * @returns {string}
 */
export function stringify(value) {
  if (Array.isArray(value)) return `[${value.map(stringify)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value ?? null);
  const pairs = (value instanceof Map ? [...value] : entries(value)).filter(([, each]) => each !== undefined);
  return `{${pairs.map(([key, each]) => `${JSON.stringify(key)}:${stringify(each)}`)}}`;
}
