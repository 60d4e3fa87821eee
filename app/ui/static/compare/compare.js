// Two runs side by side on one timeline, with the prompts' difference marked.

import { labelOf } from "../api/catalogue.js";
import { Film, videoOf } from "../player/film.js";
import { fromFinished } from "../player/run.js";
import { lastPlaceOf, startOf, stepAt } from "../player/steps.js";
import { StepButton, sentencesOf } from "../player/story.js";
import { Timeline } from "../player/timeline.js";
import { marked } from "../prompt/chips.js";
import { adjustView } from "../state/address.js";
import { useQuery } from "../state/query.js";
import { AT_START, useStore } from "../state/store.js";
import { h } from "../view/element.js";
import { useLayoutEffect, useMemo, useState } from "../view/hooks.js";
import { Failure } from "../widgets/button.js";
import { listed } from "../widgets/format.js";
import { verdictBadge } from "../widgets/icons.js";
import { Panel } from "../widgets/panel.js";
import { Select } from "../widgets/select.js";
import { runOptions } from "./recent.js";

/** @import { FinishedRun, Stretch } from "../api/types.js" */
/** @import { Playback } from "../player/timeline.js" */
/** @typedef {{texts: Stretch[][], differs_in: string[], parting_step: number | null}} Comparison */

const SIDES = { a: "First run", b: "Second run" };

/** @param {Comparison} comparison */
function summaryOf({ differs_in, parting_step }) {
  const prompts = differs_in.length ? `They differ in ${listed(differs_in)}` : "They had the same prompt";
  return `${prompts}, and ${parting_step === null ? "acted alike" : `part ways at step ${parting_step + 1}`}.`;
}

/** @param {ReturnType<typeof fromFinished>} run */
const sightOf = ({ decisions, masks }) => (decisions[0]?.sight.patches ? "patches" : `${labelOf(masks)} masks`);

/** @param {{first: FinishedRun, second: FinishedRun, comparison: Comparison}} props */
function Pair({ first, second, comparison }) {
  const runs = useMemo(() => [first, second].map(fromFinished), [first, second]);
  const [playback, setPlayback] = useState(AT_START);
  const [ready, setReady] = useState(["", ""]);
  /** @param {Partial<Playback>} changes */
  const onPlayback = (changes) => setPlayback((now) => ({ ...now, ...changes }));
  const leader = lastPlaceOf(runs[1]) > lastPlaceOf(runs[0]) ? 1 : 0;
  const inStep = {
    ...playback,
    playing: playback.playing && runs.every((run, side) => ready[side] === videoOf(run, playback.camera)),
  };

  /** @param {(run: (typeof runs)[0], side: number) => any} part */
  const columns = (part) => h("div", { class: "columns" }, runs.map(part));
  return [
    columns((run, side) => h("p", { class: "words" }, marked(comparison.texts[side], run.prompt))),
    columns((run, side) => {
      /** @param {string} src */
      const onReady = (src) => setReady((now) => (now[side] === src ? now : now.with(side, src)));
      return h(
        "div",
        { class: "screen" },
        h(Film, { run, playback: inStep, onPlayback: side === leader ? onPlayback : undefined, onReady }),
      );
    }),
    h(Timeline, { runs, playback, onPlayback }),
    h("p", { class: "summary" }, summaryOf(comparison)),
    columns((run) => {
      const steps = sentencesOf(run).map((sentence, index) =>
        h(
          StepButton,
          {
            run,
            index,
            current: index === stepAt(run, playback.frame),
            onClick: () => onPlayback({ frame: startOf(run, index), playing: false }),
          },
          sentence,
        ),
      );
      return h(
        "div",
        { class: "outcome" },
        h(
          "div",
          { class: "row" },
          verdictBadge(run.record.verdict),
          h("span", { class: "hint" }, labelOf(run.policy), run.record.confidence !== null && ` · ${sightOf(run)}`),
        ),
        run.record.faults.map((fault) => h("p", { class: "fault" }, fault)),
        steps.length ? steps : h("p", { class: "hint" }, "It did nothing."),
      );
    }),
  ];
}

export function Compare() {
  const { recentRuns, views } = useStore("recentRuns", "views");
  const options = runOptions(recentRuns);
  const { a = options[1]?.[0], b = options[0]?.[0] } = views.compare;
  // The address names the pair while it is on show. The next visit begins with the newest two.
  useLayoutEffect(() => adjustView("compare", a ? { a, b } : {}), [a, b]);
  useLayoutEffect(() => () => adjustView("compare", { a: null, b: null }), []);

  const [one, other] = [a, b].map((ref) => ref && encodeURIComponent(ref));
  const queries = [
    useQuery(one && `/api/runs/${one}`),
    useQuery(one && `/api/runs/${other}`),
    useQuery(one && `/api/runs/${one}/compare/${other}`),
  ];
  const [first, second, comparison] = queries.map(({ data }) => data);
  if (!a) {
    const hint =
      "Run a prompt, change one thing, and run it again. The two runs then appear here, and so do runs that you open from the library.";
    return h(Panel, { title: "Comparison" }, h("p", { class: "empty" }, hint));
  }
  const choices = Object.entries(SIDES).map(([side, label]) => {
    const ref = side === "a" ? a : b;
    return h(Select, {
      label,
      options,
      value: ref in recentRuns ? ref : "",
      placeholder: "The run in the address",
      onChange: (value) => adjustView("compare", { [side]: value }),
    });
  });
  const failed = queries.filter(({ error }) => error);
  const waiting = failed.length
    ? h(Failure, { error: failed[0].error, retry: () => failed.map(({ retry }) => retry()) })
    : h("p", { class: "empty" }, "Fetching the two runs…");
  return h(
    Panel,
    { title: "Comparison" },
    h("div", { class: "columns" }, choices),
    first && second && comparison ? h(Pair, { key: `${a} ${b}`, first, second, comparison }) : waiting,
  );
}
