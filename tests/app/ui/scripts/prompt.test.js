// api/ and prompt/: text, documents, identities, edits and placement.

import { test } from "node:test";
import { ask, assert, draftWith, failing, script, thing, VECTORS } from "./support.js";

const { isOffered } = await script("api/models");
const { labelOf, most } = await script("api/catalogue");
const client = await script("api/client");
const { entries, parse, stringify } = await script("api/json");
const text = await script("prompt/text");
const { dressed, fromDocument, toDocument } = await script("prompt/document");
const { documentOf, episodesOf, fromTemplate, identityOf, promptOf } = await script("prompt/draft");
const edits = await script("prompt/edits");
const { chipLook, planUrl } = await script("prompt/pictures");
const placement = await script("prompt/placement");
const { figureOf, learnShapes } = await script("prompt/shapes");

test("names like numbers keep their order in a pile, to the server and back", async () => {
  const objects = ["2", "1"].map((name) => thing(name, "star", "red", [0.5, 0]));
  const back = await ask("/api/shuffle", { prompt: documentOf(draftWith({ text: "{2}", objects })) });
  assert.deepEqual(
    fromDocument(back).objects.map(({ name }) => name),
    ["2", "1"],
  );
  assert.equal(stringify(parse('{"2":1,"1":[{"a":null}]}')), '{"2":1,"1":[{"a":null}]}');
  assert.deepEqual(
    entries(parse('{"9":1,"a":2,"3":3}')).map(([key]) => key),
    ["9", "a", "3"],
  );
});

test("a refusal is told in plain words, and no answer as such", async () => {
  const prompt = documentOf(draftWith({ goal: [{ inside: ["a", "a"] }] }));
  const error = await ask("/api/advise", { prompt }).catch((each) => each);
  assert.deepEqual(
    [error.status, error.field, error.message.includes("goal.0"), error.located.includes("goal.0")],
    [400, "goal.0.inside", false, true],
  );
  network.trouble = failing("/api/me");
  await assert.rejects(ask("/api/me"), { status: 0, message: /cannot be reached/ });
  network.trouble = async () => new Response("<html>Bad gateway", { status: 502 });
  await assert.rejects(ask("/api/me"), { status: 0 });
  await assert.rejects(client.upload("/api/read", [new File([new Uint8Array(5000)], "a")], 6000), /too large/);
});

test("lines are whole however they are cut, and one with an error is thrown after the rest", async () => {
  const bytes = new TextEncoder().encode('{"a":"é"}\n{"a":2}\n{"error":"It broke."}\n');
  network.trouble = async () => new Response(ReadableStream.from([bytes.slice(0, 7), bytes.slice(7)]));
  const got = [];
  await assert.rejects(async () => {
    for await (const batch of client.lines("/", null, new AbortController().signal)) got.push(...batch);
  }, /It broke/);
  assert.deepEqual(got, [{ a: "é" }, { a: 2 }]);
});

test("the server gives the labels and the models", () => {
  assert.deepEqual([labelOf("expert"), labelOf("constructor")], ["scripted expert", "constructor"]);
  assert.deepEqual(
    ["studio", "gone"].map((policy) => isOffered({ policy, masks: "detector" })),
    [true, false],
  );
});

test("text is split as the server splits it, and is written back to the same effect", () => {
  for (const [source, parts] of VECTORS.texts) {
    const units = text.toUnits(source, draftWith());
    assert.deepEqual(
      text.toParts(units, (name) => ({ name })),
      parts,
    );
    assert.deepEqual(text.toUnits(text.toText(units), draftWith()), units);
  }
  assert.equal(text.spelt(draftWith({ text: "{a} {unknown}" })), "a {unknown}");
});

test("a chip keeps a space from words, and takes one with it when it moves", () => {
  const units = (source) => text.toUnits(source, draftWith());
  assert.deepEqual(text.withChip(units("Putin."), [3, 3], "a"), { text: "Put {a} in.", caret: [6, 6] });
  assert.equal(text.withChip(units("({b})."), [1, 2], "a").text, "({a}).");
  assert.equal(text.withChipMoved(units("Put {a} in {b}"), 4, 10).text, "Put in {b} {a}");
  assert.equal(text.endOfChange(units("Put it in."), units("Put {a} in.")), 5);
});

test("a frame's objects get their places and looks from the table", () => {
  const document = { ...toDocument(draftWith()), frames: { after: { b: { at: [0.5, 0], texture: "red" }, a: {} } } };
  const prompt = fromDocument(parse(stringify(document)));
  const shown = dressed(prompt, prompt.frames[0].objects).map(({ name, at, shape, texture }) => [
    name,
    at,
    shape,
    texture,
  ]);
  assert.deepEqual(shown, [
    ["a", [0.45, -0.25], "star", "red"],
    ["b", [0.5, 0], "heart", "red"],
  ]);
});

test("a prompt's identity does not depend on how it is spelt, or on its title", () => {
  const [prompt, [first, ...rest]] = [draftWith(), draftWith().objects];
  const respelt = { ...Object.fromEntries(Object.entries(first).reverse()), image: null };
  assert.equal(
    identityOf({ ...prompt, title: "Other", text: ` ${prompt.text} `, objects: [respelt, ...rest] }),
    identityOf(prompt),
  );
  const changes = [
    { text: "Put {b} in {bowl}." },
    { tool: "spatula" },
    { goal: [{ back: "a" }] },
    { objects: [...rest, first] },
    { objects: [{ ...first, yaw: 1 }, ...rest] },
  ];
  assert.equal(new Set([prompt, ...changes.map((each) => ({ ...prompt, ...each }))].map(identityOf)).size, 6);
});

test("an example's title and goal hold until it is edited, and a kept goal stays", () => {
  const [goal, episodes] = [[{ inside: ["a", "bowl"] }], { task: "rotate", level: "L1" }];
  const example = fromTemplate(draftWith({ title: "Given", goal }), { episodes });
  const edited = { ...example, text: "Other words." };
  const facts = (draft) => [promptOf(draft).title, promptOf(draft).goal, episodesOf(draft)];
  assert.deepEqual(facts(example), ["Given", goal, episodes]);
  assert.deepEqual(facts(edited), ["", [], undefined]);
  assert.deepEqual(facts({ ...edited, title: "Mine ", ownGoal: true }), ["Mine", goal, undefined]);
});

test("a new texture renames an object that is named for its old one, in words, frames and goal", () => {
  const objects = [
    thing("red star", "star", "red", [0.4, 0]),
    thing("red star 2", "star", "red", [0.6, 0]),
    thing("fred", "ring", "red", null),
  ];
  const frames = [{ name: "f", objects: [{ name: "red star 2", at: [0.5, 0.2], yaw: 0 }] }];
  const prompt = draftWith({
    text: "{red star 2} {fred}",
    objects,
    frames,
    goal: [{ on: ["red star 2", "red star"] }],
  });
  const recoloured = {
    ...prompt,
    objects: objects.map((each, index) => (index ? { ...each, texture: "purple" } : each)),
  };
  const next = edits.withTableOf(prompt, recoloured);
  assert.deepEqual(
    next.objects.map(({ name, texture }) => `${name}: ${texture}`),
    ["red star: red", "purple star: purple", "fred: purple"],
  );
  assert.deepEqual(
    [next.text, next.goal, next.frames[0].objects[0].name],
    ["{purple star} {fred}", [{ on: ["purple star", "red star"] }], "purple star"],
  );
});

test("names are unused and free of braces, and limits are told", () => {
  assert.deepEqual(
    ["a", "{x}", "frame", " "].map((name) => edits.unusedName(draftWith(), name)),
    ["a 2", "x", "frame 1", "picture"],
  );
  assert.equal(edits.excessOf(draftWith({ text: "🙂".repeat(most.characters) })), undefined);
  assert.match(edits.excessOf(draftWith({ text: "{a}".repeat(most.chips + 1) })), /32 chips/);
});

test("a dropped object comes to rest where the world leaves it", () => {
  for (const { below, shape, at, rests } of VECTORS.drops) {
    assert.deepEqual(
      placement.restingPlace(thing("x", shape, "red", at), [thing("y", below, "blue", [0.5, 0])], true),
      rests,
    );
  }
});

test("arrow keys climb onto what is in the way and down again, and stop at the edge", () => {
  const below = [thing("y", "block", "blue", [0.5, 0])];
  const path = [[0.5, -0.08]];
  while (path.length < 60) path.push(placement.nextPlace(thing("x", "block", "red", path.at(-1)), below, [0, 1], 0.01));
  const across = path.map(([, y]) => y);
  assert.deepEqual(
    across.filter((y) => Math.abs(y) < 0.069),
    [0],
  );
  assert.equal(across.at(-1), 0.48);
});

test("new objects go clear of the others", () => {
  const things = [];
  for (const shape of ["pan", "bowl", "pallet", "star", "heart", "block", "ring", "cross"]) {
    const next = thing(shape, shape, "red", null);
    next.at = placement.freePlace(next, things);
    assert.ok(!things.some((other) => placement.overlap(next, other)), shape);
    things.push(next);
  }
  assert.deepEqual([placement.wrapped(195), placement.sized(9), placement.onMat([0, 1])], [-165, 1.5, [0.27, 0.48]]);
});

test("shapes that the palette lacks are learnt, and a plan is painted once", async () => {
  await learnShapes([{ shape: "plate of star" }]);
  assert.deepEqual(
    [figureOf({ shape: "plate of star" }).movable, figureOf({ image: "data:," }).name],
    [false, "picture"],
  );
  assert.equal(planUrl(draftWith().objects), planUrl(draftWith().objects));
  assert.equal(await planUrl(draftWith().objects), "data:,4");
  assert.match(chipLook("a", draftWith()).src, /chip\.png\?shape=star&texture=red/);
});
