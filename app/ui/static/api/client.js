// Calls the server. A failure is an ApiError for users to read.

import { parse, stringify } from "./json.js";

const RETRY_MS = 1500;

export class ApiError extends Error {
  /**
   * @param {number} status 0 if the server gave no answer.
   * @param {{error?: string, plain?: string, field?: string}} refusal
   */
  constructor(status, { error, plain, field } = {}) {
    const general = status ? `The server could not do that (${status}).` : "The studio's server cannot be reached.";
    super(plain ?? error ?? general);
    this.status = status;
    this.field = field;
    /** With the field's path and line, for someone who is looking at a file. */
    this.located = error ?? general;
  }
}

/** @type {Set<(error: ApiError) => void>} */
export const failureListeners = new Set();

/**
 * @param {ApiError} error
 * @returns {never}
 */
function fail(error) {
  for (const listener of failureListeners) listener(error);
  throw error;
}

/** For an answer that did not come, or broke off. */
export const cutOff = () => fail(new ApiError(0));

/**
 * For a message that stays on show, and must still be true when the server is back.
 * @param {any} error
 * @returns {string}
 */
export const whyItBroke = (error) => (error.status === 0 ? "The connection to the server broke." : error.message);

/** @param {unknown} error */
export const wasAborted = (error) => /** @type {Error} */ (error).name === "AbortError";

/** @param {unknown} error */
function rethrow(error) {
  if (wasAborted(error)) throw error;
  return cutOff();
}

/**
 * A GET, or a POST if there is a body.
 * @param {string} path
 * @param {object | null} [body]
 * @param {RequestInit} [options]
 */
export async function request(path, body, options = {}) {
  const raw = body instanceof FormData || body instanceof Blob;
  const content = raw ? { body } : { body: stringify(body), headers: { "Content-Type": "application/json" } };
  const response = await fetch(path, { ...(body && { method: "POST", ...content }), ...options }).catch(rethrow);
  if (response.ok) return response;
  const refusal = await response.json().catch(() => null);
  const fromProxy = !refusal && [502, 503, 504].includes(response.status);
  return fromProxy ? cutOff() : fail(new ApiError(response.status, refusal ?? {}));
}

/** @type {(...what: Parameters<typeof request>) => Promise<any>} */
export const ask = async (...what) => parse(await (await request(...what)).text().catch(rethrow));

/** @type {(method: string, path: string, body?: object) => Promise<any>} */
export const send = (method, path, body) => ask(path, body, { method });

/** @type {(path: string, query: Record<string, string | number | boolean | null | undefined>) => string} */
export function withQuery(path, query) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  return given.length ? `${path}?${new URLSearchParams(given.map(([key, value]) => [key, `${value}`]))}` : path;
}

export const pause = (ms = RETRY_MS) => new Promise((done) => setTimeout(done, ms));

/**
 * For what the page cannot do without.
 * @param {string} path
 */
export async function askUntilAnswered(path) {
  for (;;) {
    try {
      return await ask(path);
    } catch {
      await pause();
    }
  }
}

/**
 * @param {string} path
 * @param {File[]} files
 * @param {number} mostBytes
 * @param {RequestInit} [options]
 */
export async function upload(path, files, mostBytes, options) {
  const form = new FormData();
  for (const file of files) form.append("file", file);
  if (files.reduce((bytes, file) => bytes + file.size, 0) < mostBytes - 2000) return ask(path, form, options);
  throw new Error(`That is too large. An upload may hold ${mostBytes / 1e6} MB.`);
}

/**
 * Yield lines of JSON as they come, in batches. A line with an `error` is thrown.
 * @param {string} path
 * @param {object | null} body
 * @param {AbortSignal} signal
 * @returns {AsyncGenerator<any[]>}
 */
export async function* lines(path, body, signal) {
  const reader = /** @type {ReadableStream} */ ((await request(path, body, { signal })).body).getReader();
  const decoder = new TextDecoder();
  for (let rest = ""; ; ) {
    const { done, value } = await reader.read().catch(rethrow);
    signal.throwIfAborted();
    if (done) return;
    const parts = (rest + decoder.decode(value, { stream: true })).split("\n");
    rest = parts.pop() ?? "";
    const batch = parts.map(parse);
    const refusal = batch.at(-1)?.error ? batch.pop() : null;
    if (batch.length) yield batch;
    if (refusal) throw new ApiError(400, refusal);
  }
}
