// A short stand-in for a value, which does not depend on the order of its fields or on those that are left blank.

/** @type {WeakMap<object, string>} */
const known = new WeakMap();

/**
 * Two lanes of FNV-1a. It tells edits apart, and is no defence against forgery.
 * @param {string} text
 */
function hash(text) {
  let [first, second] = [0x811c9dc5, 0x9e3779b9];
  for (let at = 0; at < text.length; at++) {
    first = Math.imul(first ^ text.charCodeAt(at), 0x01000193);
    second = Math.imul(second ^ text.charCodeAt(at), 0x5bd1e995) ^ (second >>> 15);
  }
  return `${(first >>> 0).toString(36)}-${(second >>> 0).toString(36)}`;
}

/**
 * Objects in the store never change, so each is looked at only once.
 * @param {unknown} value
 * @returns {string}
 */
export function fingerprint(value) {
  if (value === null || typeof value !== "object") return hash(JSON.stringify(value ?? null));
  let found = known.get(value);
  if (!found) {
    const given = Object.entries(value).filter(([, each]) => each != null && each !== "");
    const parts = given.map(([key, each]) => `${key}:${fingerprint(each)}`);
    found = hash(parts.sort().join());
    known.set(value, found);
  }
  return found;
}
