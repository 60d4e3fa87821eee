// conversation/, and the turns and events of a prompt and of a run.

import { test } from "node:test";
import { all, ask, assert, click, draft, draftWith, draw, says, script, store, until } from "./support.js";

const { decisionAt, decisionFrame, restAfter, restBefore, turnAt, turnOf } = await script("player/turns");
const { documentOf, identityOf } = await script("prompt/draft");
const { renamed } = await script("prompt/edits");
const { eventsOf, handScene } = await script("table/hand");
const { add, setDown, takeOff, undoMove } = await script("table/scene");
const { Player } = await script("player/player");
const { start } = await script("player/run");

const at = (x) => ({ a: { at: [x, 0], z: 0, yaw: 0 } });
const TALK = {
  prompt: { text: "One", turns: [{ text: "Two" }, { text: "Three" }] },
  steps: [
    { prompt: 0, last_frame: 9, objects: at(1) },
    { prompt: 2, last_frame: 39, objects: at(4) },
  ],
  events: [
    { after: 1, prompt: 0, last_frame: 14, objects: at(2) },
    { after: 1, prompt: 2, last_frame: 29, objects: at(3) },
  ],
  decisions: ["first", "second", "last stop"],
  turns: [
    { last_frame: 19, stop: "stop" },
    { last_frame: 24, stop: "nothing" },
    { last_frame: 44, stop: null },
  ],
  record: { frames: 45, reports: [] },
};

test("each frame belongs to one decision of one turn, and each decision can be reached", () => {
  const turns = [0, 1, 2].map((turn) => turnOf(TALK, turn));
  assert.deepEqual(
    turns.map(({ prompt, decisions }) => [prompt.text, ...decisions]),
    [
      ["One", "first", "stop"],
      ["Two", "nothing"],
      ["Three", "second", "last stop"],
    ],
  );
  for (const own of turns) {
    for (const index of own.decisions.keys()) {
      const frame = decisionFrame(own, index);
      assert.deepEqual([turnAt(TALK, frame), decisionAt(TALK, frame)], [own.turn, index]);
    }
  }
  assert.deepEqual(
    [restAfter(TALK, 1), restBefore(TALK, 2), restBefore(TALK, 3)].map(({ frame, objects }) => [frame, objects]),
    [
      [14, at(2)],
      [24, at(2)],
      [44, at(4)],
    ],
  );
});

test("changes of a paused table become events that the server takes, and leave its start alone", async () => {
  const objects = Object.fromEntries(draft().objects.map((each) => [each.name, { ...each, z: 0 }]));
  store.set({ scene: handScene("paused", { after: 1, prompt: 0, frame: 9, objects }) });
  setDown("a", [0.7, 0.4]);
  takeOff("b");
  const name = add({ shape: "ring", texture: "red" });
  takeOff("c");
  undoMove();
  const events = eventsOf(store.get().scene);
  assert.deepEqual(
    events.map(({ move, add, remove }) => [remove, move, add].join()),
    ["b,,", ",a,", `,,${name}`],
  );
  assert.deepEqual(draft().objects.slice(0, -1), draftWith().objects);
  assert.deepEqual(await ask("/api/advise", { prompt: documentOf({ ...draft(), events }) }), []);
});

test("turns and events follow a renaming, and what an edit has orphaned is not run", () => {
  const talk = draftWith({
    turns: [{ text: "Now {b}.", goal: [{ back: "b" }] }],
    events: [{ after: 1, prompt: 0, remove: "b" }],
  });
  const { turns, events } = renamed(talk, (name) => (name === "b" ? "z" : name));
  assert.deepEqual([turns, events[0].remove], [[{ text: "Now {z}.", goal: [{ back: "z" }] }], "z"]);
  const without = documentOf({
    ...talk,
    objects: talk.objects.map((it) => (it.name === "b" ? { ...it, at: null } : it)),
  });
  assert.deepEqual([without.turns[0].goal, without.events], [[], undefined]);
  assert.notEqual(identityOf(talk), identityOf(draftWith()));
  assert.equal(identityOf(draftWith({ turns: [], reply: "Hm" })), identityOf(draftWith()));
});

test("a follow-up goes on from the last frame, and an earlier one can be said differently", async () => {
  store.set({ draft: draftWith({ text: "Do not move.", max_steps: 1 }) });
  draw(Player);
  await start({ hasty: true });
  const { ref, record } = store.get().run;
  await click("Undo that");
  await until(() => store.get().run.status === "done");
  assert.match(
    network.requests.findLast((path) => path.includes("watch")),
    new RegExp(`after=${ref}&from_frame=${record.frames}&patches=true$`),
  );
  await click("Say something else as follow-up 1");
  store.set({ draft: { ...draft(), reply: "Stay still." } });
  await click("Say this instead");
  await says("Stay still.");
  assert.deepEqual([draft().turns, draft().reply], [[{ text: "Stay still.", goal: [] }], ""]);
  assert.equal(all(".said").length, 1);
});
