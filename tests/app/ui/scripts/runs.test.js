// player/, inspector/, compare/, experiments/ and a link's page: running prompts, and looking into runs.

import { test } from "node:test";
import {
  all,
  ask,
  assert,
  click,
  control,
  draft,
  draftWith,
  draw,
  enter,
  failing,
  fire,
  says,
  script,
  store,
  thing,
  tick,
  unique,
  until,
} from "./support.js";

const { Compare } = await script("compare/compare");
const { runOptions } = await script("compare/recent");
const { Experiments } = await script("experiments/experiments");
const { causesIn, groupsOf } = await script("experiments/series");
const { requestOf, subjectsOf } = await script("experiments/setup");
const { Inspector } = await script("inspector/inspector");
const { collide, placeTags } = await script("inspector/tags");
const { byStep, byToken, pooled } = await script("inspector/weights");
const { Player } = await script("player/player");
const { reopen, setPlayback, start, stop } = await script("player/run");
const { lastPlaceOf, startOf, stepAt } = await script("player/steps");
const { documentOf, fromTemplate } = await script("prompt/draft");
const { edit } = await script("state/editing");
const { setDown } = await script("table/scene");

const goal = [{ inside: ["a", "bowl"] }];
const run = () => store.get().run;
const { run: ref, id } = await ask("/api/run", documentOf(draftWith({ goal })));
const idle = await ask("/api/run?video=false&save=false", documentOf(draftWith({ text: "Do not put {a} in {bowl}." })));

async function showRun(...views) {
  store.set({ draft: draftWith({ goal }) });
  draw(...views);
  await reopen({ ref });
  await tick();
}

test("the timeline has a place for each step, and one more for the decision to stop", () => {
  const steps = [{ last_frame: 9 }, { last_frame: 19 }];
  const done = { steps, decisions: [{}, {}, { stops: true }], record: { frames: 30 } };
  assert.deepEqual(
    [0, 9, 10, 29, 30].map((frame) => stepAt(done, frame)),
    [0, 0, 1, 1, 2],
  );
  assert.deepEqual(
    [0, 1, 2].map((index) => startOf(done, index)),
    [0, 10, 30],
  );
  assert.equal(lastPlaceOf({ ...done, decisions: [] }), 29);
  assert.deepEqual(
    [{}, { stops: true }].map((next) => stepAt({ steps, decisions: [{}, {}, next] }, 25)),
    [2, 1],
  );
});

test("a live run can be stopped, and one whose connection breaks can be tried again", async () => {
  draw(Player);
  start();
  await says("Moving…");
  stop();
  await says("Stopped by you");
  assert.deepEqual([run().ref, run().steps, store.get().recentRuns], [null, [], {}]);

  edit({ text: "Do not move." });
  network.trouble = failing("/api/watch");
  start();
  await says("The connection to the server broke.");
  network.trouble = null;
  await click("Try again");
  await says("Chose to do nothing");
  assert.deepEqual(Object.keys(store.get().recentRuns), [run().ref]);
});

test("a run is known as its prompt's, and the screen says when the table has moved on", async () => {
  await showRun(Player);
  assert.match(all(".outcome")[0].textContent, /^SuccessConfidence \d+%$/);
  setDown("b", [0.7, 0.4]);
  await says("The table that Run would begin on");
  await says("The prompt has changed");
  await until(() => all("img.still").length && !all("video").length);
  await click("Show the run");
  await enter("Camera", "side");
  await says("Filming from the side camera");
  network.trouble = failing("video.mp4");
  await fire(all("video")[0], "error");
  await says("cannot be reached");
});

test("attention is pooled, and summed by picture and by step", () => {
  const weights = [
    [
      [
        [1, 0],
        [0, 1],
      ],
      [
        [1, 0],
        [1, 0],
      ],
    ],
  ];
  assert.deepEqual(
    [pooled(weights), pooled(weights, { block: 0, head: 0, query: 1 })],
    [
      [0.75, 0.25],
      [0, 1],
    ],
  );
  const elsewhere = weights[0].map((queries) => queries.map(() => [0, 0]));
  assert.deepEqual(pooled([elsewhere, ...weights]), [0.75, 0.25]);
  assert.deepEqual(pooled([elsewhere]), [0, 0]);
  const sight = {
    labels: [
      [1, 1],
      [2, 2],
    ],
  };
  assert.deepEqual(
    byToken({ pieces: ["Put", null], pictures: [sight] }, [1, 2, 3, 4]).map(({ weight }) => weight),
    [1, 9],
  );
  assert.deepEqual(
    byStep([{ sight }, { sight }], [1, 2, 3, 4, 5, 6, 7, 8]).map(({ share, action }) => [share, action]),
    [
      [6, 0],
      [30, 15],
    ],
  );
});

test("the tags of a pile cover neither each other nor the picture's edge", () => {
  for (const box of [
    [50, 100, 70, 120],
    [0, 240, 20, 255],
    [110, 0, 127, 20],
  ]) {
    const places = placeTags(Array(6).fill({ box, text: "0.99" }), [256, 128]);
    assert.ok(places.every((one) => places.every((other) => one === other || !collide(one, other))));
    assert.ok(places.every(({ x, y, width, height }) => x >= 0 && y >= 0 && x + width <= 256 && y + height <= 128));
  }
});

test("the inspector follows the timeline in place, and asks the policy again", async () => {
  await showRun(Inspector);
  assert.deepEqual([all(".figures .box").length, all(".token.pictured").length], [8, 2]);
  await until(() => all("canvas")[0].calls?.some(([name]) => name === "drawImage"));
  await click("Attention");
  await click("Layer 1, head 2");
  const head = control("Layer 1, head 2");
  setPlayback({ frame: lastPlaceOf(run()) });
  await says("Stopping");
  assert.ok(head.isConnected && head.getAttribute("aria-pressed") === "true");
  assert.equal(location.search, "?inspect=attention");

  setPlayback({ frame: 0 });
  await click("Detections");
  network.trouble = failing("what-if");
  await enter("Masks of this step", "simulator");
  await says("cannot be reached");
  assert.equal(all(".now .crop").length, 4);
  network.trouble = null;
  await click("Try again");
  await says("It still decides");
  await click("Evidence");
  await until(() => all(".removal").length === 5);
});

test("runs of long prompts that differ only at the end have different labels", () => {
  const words = "Pick up the thing that is nearest to the robot, look at it for a while, and then put it in the";
  const runs = Object.fromEntries(
    ["bowl", "pan"].map((end, time) => [end, { time, text: `${words} ${end}.`, policy: "studio", verdict: "success" }]),
  );
  assert.deepEqual(
    runOptions(runs).map(([, label]) => label.split(" · ").at(-1)),
    ["…then put it in the pan.", "…then put it in the bowl."],
  );
});

test("Compare takes the newest two, names them in the address, and marks their difference", async () => {
  for (const each of [ref, idle.run]) await reopen({ ref: each }).then(() => tick(2));
  store.set({ tab: "compare" });
  draw(Compare);
  await says("part ways at step 1");
  assert.equal(location.search, `?tab=compare&a=${ref}&b=${idle.run}`);
  assert.deepEqual(
    all("mark").map((each) => each.textContent),
    ["Put", "Do not put"],
  );
});

test("an example draws episodes only among examples", () => {
  const example = fromTemplate(draftWith({ goal }), { episodes: { task: "rotate", level: "L1" } });
  const promptsWith = (current) =>
    requestOf({ ...store.get(), draft: current, setup: { kept: [example], layouts: "3", policies: null } }).prompts;
  assert.deepEqual(promptsWith(example), [{ task: "rotate", level: "L1" }]);
  assert.deepEqual(
    promptsWith({ ...example, text: "Other." }).map(({ text }) => text),
    [example.text, "Other."],
  );
});

test("series are grouped by the tables that they met", () => {
  const cell = (prompt, y, cause) => ({
    prompt,
    policy: "p",
    blame: cause && { cause },
    document: { objects: { a: thing("a", "star", "red", [0.5, y]) } },
  });
  const cells = [cell(0, 0.1, "choice"), cell(1, 0.3, "reading"), cell(2, 0.101, "reading")];
  assert.deepEqual(
    groupsOf(cells).map((group) => group.map(({ prompt }) => prompt)),
    [[0, 2], [1]],
  );
  assert.deepEqual(causesIn(cells), [
    ["reading", 2],
    ["choice", 1],
  ]);
});

test("an experiment is stored and fetched again, and opening a cell leaves its prompts as they were", async () => {
  const [text, title] = [unique("Do not move"), unique("Trial")];
  store.set({ tab: "experiments", draft: draftWith({ text }) });
  draw(Experiments);
  await enter("Layouts", "2");
  await click("Start");
  await says("Finished 2 runs");
  await enter("Experiment title", title);
  await until(() => all(".stored .name")[0]?.textContent === title);
  store.set({ experiment: null });
  await tick();
  await click("Layout 2: unscored");
  await until(() => run()?.status === "done");
  assert.deepEqual(
    [store.get().tab, subjectsOf(store.get()).map((each) => each.objects[0].at)],
    ["studio", [[0.45, -0.25]]],
  );
  assert.notDeepEqual(draft().objects[0].at, [0.45, -0.25]);
});

test("a presentation shows a run's detections, and the arrows turn it from a video too", async () => {
  const other = await ask("/api/prompts", { prompt: documentOf(draftWith()) });
  const collection = await ask("/api/collections", { title: unique("Slides"), prompts: [id, other.id] });
  const page = await (await fetch(`/c/${collection.id}`)).text();
  document.body.insertAdjacentHTML("afterbegin", page.match(/<body>(.*)<\/body>/s)[1]);
  await script("../../share_pages/page");
  await until(() => document.querySelectorAll("main .box").length === 8);
  await fire(document.querySelector("main video"), "keydown", { key: "ArrowRight" });
  assert.deepEqual(
    [...document.querySelectorAll("main > section")].map(({ hidden }) => hidden),
    [true, false],
  );
});
