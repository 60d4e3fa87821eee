// Calls the page's routes: a GET, or a POST if there is a body. A failure is an Error for users to read.

export const UNREACHABLE = "The studio's server cannot be reached. Your draft is kept; try again when it is back.";

export async function ask(path, body) {
  const post = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`/page/${path}`, body ? post : {}).catch(() => {
    throw new Error(UNREACHABLE);
  });
  if (response.ok) return response.json();
  const problem = await response.json().catch(() => ({}));
  throw new Error(problem.error ?? `The server could not do that (${response.status}).`);
}
