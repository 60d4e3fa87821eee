// Prompt text as the editor holds it: a list of units, each one UTF-16 code unit or a chip, {name}.

export const isChip = (unit) => typeof unit !== "string";

/** Braces around anything but one of the prompt's names are ordinary text. */
export function toUnits(text, { objects, frames }) {
  const known = (name) => [...objects, ...frames].some((each) => each.name === name);
  return (text.match(/\{\{|\}\}|\{[^{}]*\}|[^]/g) ?? []).flatMap((piece) => {
    if (piece === "{{" || piece === "}}") return [piece[0]];
    const name = piece.slice(1, -1).trim();
    return piece.length > 1 && known(name) ? [{ name }] : piece.split("");
  });
}

export const toText = (units) =>
  units.map((unit) => (isChip(unit) ? `{${unit.name}}` : "{}".includes(unit) ? unit + unit : unit)).join("");

/** The prompt with each chip's name in its place. */
export const spelt = (prompt) => toNodes(toUnits(prompt.text, prompt), (name) => name).join("");

/** Join neighbouring characters into strings, and turn each chip into whatever `make` returns. */
export function toNodes(units, make) {
  const nodes = [];
  for (const unit of units) {
    if (isChip(unit)) nodes.push(make(unit.name));
    else if (typeof nodes.at(-1) === "string") nodes[nodes.length - 1] += unit;
    else nodes.push(unit);
  }
  return nodes;
}
