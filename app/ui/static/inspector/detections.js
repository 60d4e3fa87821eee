// What perception gave the policy, and what the policy would decide with other masks or a missed object.

import { catalogue, labelOf, most } from "../api/catalogue.js";
import { usableMasks } from "../api/models.js";
import { withChips } from "../prompt/chips.js";
import { find } from "../prompt/document.js";
import { chipsOf } from "../prompt/text.js";
import { useQuery } from "../state/query.js";
import { h } from "../view/element.js";
import { useState } from "../view/hooks.js";
import { Button, Failure } from "../widgets/button.js";
import { Canvas } from "../widgets/canvas.js";
import { saveFile } from "../widgets/downloads.js";
import { percent } from "../widgets/format.js";
import { loadImage, newCanvas, toPng } from "../widgets/images.js";
import { Select } from "../widgets/select.js";
import { colourOf, detections, figure } from "./overlays.js";
import { chosenMaps } from "./overview.js";

/** @import { Decision, Reading, Sight } from "../api/types.js" */

const CROP = 32;

/**
 * Both views in one file, which can be uploaded again as a frame.
 * @param {Sight} sight
 */
async function saveViews({ views }) {
  const [columns, rows] = catalogue.view;
  const pen = newCanvas(columns, 2 * rows);
  for (const [index, { image }] of views.entries()) pen.drawImage(await loadImage(image), 0, rows * index);
  saveFile(await toPng(pen.canvas), "cameras.png");
}

/** @param {{sight: Sight, title: string, where: string, small?: boolean, hidden: number[], disabled: boolean, onChange: (hidden: number[]) => void}} props */
function Seen({ sight, title, where, small, hidden, disabled, onChange }) {
  const crops = sight.labels.map((labels, token) => {
    const side = labels[0] ? 0 : 1;
    const prepare = async () => {
      const strip = sight.crops && (await loadImage(sight.crops));
      return (/** @type {CanvasRenderingContext2D} */ pen) =>
        strip && pen.drawImage(strip, token * strip.height, 0, strip.height, strip.height, 0, 0, CROP, CROP);
    };
    const onClick = () =>
      onChange(hidden.includes(token) ? hidden.filter((each) => each !== token) : [...hidden, token]);
    return h(
      Button,
      {
        look: "bare",
        class: "crop",
        style: `--colour: ${colourOf(token)}`,
        label: `Hide detection ${token + 1} ${where}`,
        "aria-pressed": hidden.includes(token),
        disabled,
        onClick,
      },
      h(Canvas, { width: CROP, height: CROP, shows: [sight.crops], prepare }),
      !sight.patches && sight.views[side].scores[labels[side] - 1].toFixed(2),
    );
  });
  return h(
    "div",
    { class: small ? "sight small" : "sight" },
    h(
      "div",
      { class: "pair" },
      ["from above", "from the front"].map((caption, side) => figure(detections(sight, side, hidden), title, caption)),
    ),
    h("div", { class: "crops" }, crops.length ? crops : h("span", { class: "hint" }, "Nothing was found.")),
  );
}

/** @param {import("./overview.js").ViewProps} props */
export function Detections({ run, index }) {
  const own = { reading: run.reading, decision: run.decisions[index] };
  /** The choices are about one decision. `hidden` is by the prompt's slot, or for the "table". */
  const unchanged = {
    about: own.decision,
    masks: run.masks,
    false_detections: 0,
    hidden: /** @type {Record<string, number[]>} */ ({}),
  };
  const [choices, choose] = useState(unchanged);
  const { masks, false_detections, hidden } = choices.about === own.decision ? choices : unchanged;
  const { table = [], ...hidden_in_pictures } = hidden;
  const [switches, hides] = [
    masks !== run.masks || false_detections > 0,
    Object.values(hidden).some((tokens) => tokens.length),
  ];

  const path = `/api/runs/${run.ref}/what-if`;
  const switched = useQuery(switches && path, { body: { prompt: run.turn, step: index, masks, false_detections } });
  const thinned = useQuery(hides && path, {
    body: { prompt: run.turn, step: index, masks, false_detections, hidden: table, hidden_in_pictures },
  });
  const asked = hides ? thinned : switches ? switched : null;
  /** @type {{reading: Reading, decision: Decision}} */
  const whole = switched.data ?? own;
  /** @type {Decision} */
  const decision = (asked?.data ?? whole).decision;

  /** @type {(key: string | number, sight: Sight, title: string, where: string) => any} */
  const seen = (key, sight, title, where) =>
    h(Seen, {
      sight,
      title,
      where,
      small: key !== "table",
      hidden: hidden[key] ?? [],
      disabled: !run.ref || (switches && !switched.data),
      onChange: (tokens) => choose({ ...unchanged, masks, false_detections, hidden: { ...hidden, [key]: tokens } }),
    });
  const pictures = chipsOf(run.prompt).map((name, slot) =>
    seen(
      slot,
      whole.reading.pictures[slot],
      name,
      `in ${find(run.prompt.frames, name) ? "" : "the picture of "}${name}`,
    ),
  );
  const lead = !asked?.data
    ? "It decided"
    : decision.intent === own.decision.intent
      ? "It still decides"
      : "It now decides";
  const verdict = decision.intent && [
    h("b", null, `${lead}: `),
    withChips(decision.intent, run.prompt),
    h("span", { class: "hint" }, ` ${percent(decision.confidence)} sure`),
  ];
  const detects = !own.decision.sight.patches;
  const source = h(Select, {
    label: "Masks of this step",
    value: masks,
    options: [...new Set([...usableMasks, run.masks])].map((name) => [name, `Masks: ${labelOf(name)}`]),
    disabled: !run.ref,
    onChange: (name) => choose({ ...unchanged, masks: name }),
  });
  return [
    h(
      "div",
      { class: "beside row wrap" },
      detects && source,
      h(Button, {
        icon: "download",
        label: "Download both camera pictures",
        onClick: () => saveViews(own.decision.sight),
      }),
      detects &&
        h(Button, {
          look: "plain",
          text: false_detections < most.false_detections ? "Add a false detection" : "Remove the false detections",
          disabled: !run.ref,
          onClick: () =>
            choose({ ...unchanged, masks, false_detections: (false_detections + 1) % (most.false_detections + 1) }),
        }),
      h("span", { class: "hint" }, `Click a crop to hide that ${detects ? "detection" : "patch"} from the policy.`),
    ),
    h(
      "div",
      { class: "detections" },
      asked && h(Failure, asked),
      h(
        "div",
        { class: "now" },
        seen("table", whole.decision.sight, "The table", "on the table"),
        h(
          "div",
          { class: "effect", "aria-busy": Boolean(asked && !asked.data) },
          h("p", { class: "instead", role: "status" }, verdict),
          h("div", { class: "pair" }, chosenMaps(decision)),
        ),
      ),
      pictures.length > 0 && [h("h3", null, "In the prompt"), h("div", { class: "sights" }, pictures)],
    ),
  ];
}
