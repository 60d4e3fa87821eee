// Calls the server. A failure is an Error for users to read.
//
// The order of a document's objects is their order in a pile, and JavaScript would sort names such as "1".
// So such keys are marked when they are read, `entries` unmarks them, and a Map is written in its own order.

export const UNREACHABLE = "The studio's server cannot be reached. Your draft is kept; try again when it is back.";

const parse = (text) => JSON.parse(text.replace(/([{,])"(\d+)":/g, '$1"\\u0000$2":'));

export const entries = (object) => Object.entries(object ?? {}).map(([key, value]) => [key.replace(/^\0/, ""), value]);

export function stringify(value) {
  if (Array.isArray(value)) return `[${value.map(stringify)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value ?? null);
  const pairs = [...(value instanceof Map ? value : Object.entries(value))].filter(([, each]) => each !== undefined);
  return `{${pairs.map(([key, each]) => `${JSON.stringify(key)}:${stringify(each)}`)}}`;
}

function unreachable(error) {
  throw error.name === "AbortError" ? error : new Error(UNREACHABLE);
}

/** A GET, or a POST if there is a body. */
export async function request(path, body, options = {}) {
  const json = { headers: { "Content-Type": "application/json" }, body: body && stringify(body) };
  const sent = body ? { method: "POST", ...(body instanceof FormData || body instanceof Blob ? { body } : json) } : {};
  const response = await fetch(path, { ...sent, ...options }).catch(unreachable);
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw new Error(problem.error ?? `The server could not do that (${response.status}).`);
}

export const ask = async (...what) => parse(await (await request(...what)).text());

export const send = (method, path, body = null) => ask(path, body, { method });

export async function upload(path, files, mostBytes) {
  const form = new FormData();
  files.forEach((file) => form.append("file", file));
  if (files.reduce((bytes, file) => bytes + file.size, 0) < mostBytes - 2000) return ask(path, form);
  throw new Error(`That is too large. An upload may hold ${mostBytes / 1e6} MB.`);
}

/** Yield each line of JSON as it comes. */
export async function* lines(path, body, signal) {
  const reader = (await request(path, body, { signal })).body.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk; !(chunk = await reader.read().catch(unreachable)).done; ) {
    const parts = (rest + chunk.value).split("\n");
    rest = parts.pop();
    yield* parts.map(parse);
  }
}
