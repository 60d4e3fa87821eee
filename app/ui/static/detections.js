// What perception gave the policy, and what the policy would decide with other masks or a missed object.

import { usableMasks } from "./catalogue.js";
import { find } from "./document.js";
import { button, fill, html, loadImage, percent, refill, select } from "./dom.js";
import { saveFile } from "./downloads.js";
import { colourOf, detections, figure } from "./overlays.js";
import { chosenMaps } from "./overview.js";
import { withChips } from "./pictures.js";
import { slotsOf } from "./reading.js";
import { ask } from "./server.js";
import { masksName } from "./state.js";

const CROP = 32;

/** Both views in one file, which can be uploaded again as a frame. */
async function saveViews({ views }) {
  const canvas = html("canvas", { width: 256, height: 256 });
  for (const [index, { image }] of views.entries()) canvas.getContext("2d").drawImage(await loadImage(image), 0, 128 * index);
  canvas.toBlob((blob) => saveFile(blob, "cameras.png"));
}

function crops(sight, hidden, toggle, where) {
  const strip = sight.crops && loadImage(sight.crops);
  const crop = (labels, token) => {
    const canvas = html("canvas", { width: CROP, height: CROP });
    strip?.then((image) => canvas.getContext("2d").drawImage(image, -CROP * token, 0));
    const side = labels[0] ? 0 : 1;
    const label = `Hide detection ${token + 1} ${where}`;
    const attributes = { class: "crop", style: `--colour: ${colourOf(token)}`, "aria-label": label, title: label, "aria-pressed": `${hidden.includes(token)}`, onclick: () => toggle(token) };
    return html("button", attributes, canvas, sight.views[side].scores[labels[side] - 1].toFixed(2));
  };
  return html("div", { class: "crops" }, sight.labels.length ? sight.labels.map(crop) : html("span", { class: "hint" }, "Nothing was found."));
}

export function detectionsView(run, index) {
  const own = { reading: run.reading, decision: run.decisions[index] };
  const body = html("div", { class: "detections" });
  let [whole, changed, hidden, asked, switching] = [own, own, {}, 0, false];

  const askAgain = async (switched) => {
    const turn = ++asked;
    const { table = [], ...hidden_in_pictures } = hidden;
    body.ariaBusy = true;
    switching = switched;
    try {
      const answer = await ask(`/api/runs/${run.ref}/what-if`, { step: index, masks: masks.value, hidden: table, hidden_in_pictures });
      if (turn !== asked) return;
      [whole, changed] = [switched ? answer : whole, answer];
      render();
    } catch (error) {
      fill(body, html("p", { class: "fault", role: "alert" }, error.message));
    }
    body.ariaBusy = switching = false;
  };
  const sightOf = (key, sight, title, where) => {
    const left = hidden[key] ?? [];
    const toggle = (token) => {
      if (!run.ref || switching) return;
      hidden[key] = left.includes(token) ? left.filter((each) => each !== token) : [...left, token];
      render();
      askAgain(false);
    };
    const views = [0, 1].map((side) => figure(detections(sight, side, left), title, side ? "from the front" : "from above"));
    return html("div", { class: key === "table" ? "sight" : "sight small" }, html("div", { class: "pair" }, views), crops(sight, left, toggle, where));
  };
  const verdict = () => {
    const { intent, confidence } = changed.decision;
    if (!intent) return null; // older runs have none
    const lead = changed === own ? "It decided" : intent === own.decision.intent ? "It still decides" : "It now decides";
    return html("p", { class: "instead", role: "status" }, html("b", {}, `${lead}: `), withChips(intent, run.draft), html("span", { class: "hint" }, ` ${percent(confidence)} sure`));
  };
  const render = () => {
    const pictures = slotsOf(run.draft).map((name, slot) => sightOf(slot, whole.reading.pictures[slot], name, `in ${find(run.draft.frames, name) ? "" : "the picture of "}${name}`));
    refill(
      body,
      html("div", { class: "now" }, sightOf("table", whole.decision.sight, "The table", "on the table"), html("div", { class: "effect" }, verdict(), html("div", { class: "pair" }, chosenMaps(changed.decision)))),
      pictures.length > 0 && [html("h3", {}, "In the prompt"), html("div", { class: "sights" }, pictures)],
    );
  };
  const masks = select("Masks of this step", new Map([...new Set([...usableMasks, run.masks])].map((name) => [name, `Masks: ${masksName(name)}`])), () => ((hidden = {}), askAgain(true)));
  Object.assign(masks, { value: run.masks, disabled: !run.ref });
  render();
  const save = button({ icon: "download", label: "Download both camera pictures", onclick: () => saveViews(own.decision.sight) });
  return { beside: html("div", { class: "row" }, masks, save, html("span", { class: "hint" }, "Click a crop to hide that detection from the policy.")), body };
}
