// composer/, table/ and goal/: writing a prompt, arranging its table, and building its goal.

import { test } from "node:test";
import {
  all,
  assert,
  click,
  control,
  draft,
  draftWith,
  draw,
  enter,
  fire,
  root,
  says,
  script,
  store,
  thing,
  tick,
  until,
  VECTORS,
} from "./support.js";

const { catalogue } = await script("api/catalogue");
const { request } = await script("api/client");
const { Composer } = await script("composer/composer");
const { offsetOf, select, selectionIn } = await script("composer/caret");
const { mentionAt } = await script("composer/mentions");
const { addRule, firstValues, removeRule } = await script("goal/building");
const { describe } = await script("goal/words");
const { Masthead } = await script("masthead/masthead");
const { documentOf, promptOf } = await script("prompt/draft");
const { renamed } = await script("prompt/edits");
const { isQualifier, kindOf, namesIn, valuesOf } = await script("prompt/rules");
const { edit } = await script("state/editing");
const scene = await script("table/scene");
const { Table } = await script("table/table");

const editor = () => all(".editor")[0];
const names = () => draft().objects.map(({ name }) => name);

function setFullTable(goal = []) {
  const more = [
    thing("pan", "pan", "red", [0.62, 0.38]),
    thing("zone", "three-sided rectangle", "red", [0.6, -0.35]),
    thing("line", "line", "blue", [0.3, -0.3]),
  ];
  const frames = [{ name: "after", objects: [{ name: "a", at: [0.5, 0], yaw: 0 }] }];
  store.set({ draft: draftWith({ objects: [...draftWith().objects, ...more], frames, goal }) });
}

test("typing and a change of the table leave the editor's nodes in place", async () => {
  draw(Composer);
  const [words, chip] = editor().childNodes;
  words.data = "Now put ";
  await fire(editor(), "input");
  scene.adjust("a", { size: 0.6 });
  await tick();
  assert.equal(draft().text, "Now put {a} in {bowl}.");
  assert.ok(editor().firstChild === words && editor().childNodes[1] === chip);
  assert.match(chip.getAttribute("style"), /padding/);
  select(editor(), [8, 9]);
  assert.deepEqual([selectionIn(editor()), offsetOf(editor(), editor().lastChild, 1)], [[8, 9], 15]);
});

test("@ offers names by shape and texture too, but not within a word", () => {
  const offered = (typed) => mentionAt([...typed], draftWith());
  assert.deepEqual(offered("Put @green he"), { names: ["b"], length: 9 });
  assert.deepEqual(offered("@b").names, ["b", "bowl"]);
  assert.deepEqual([offered("me@b"), offered("@zebra")], [null, null]);
});

test("an example is chosen by task and level, and Blank empties the table", async () => {
  draw(Composer, Table);
  await enter("Example", "rotate");
  await until(() => draft().text.includes("degrees"));
  await click("L4 new tasks");
  await until(() => control("L4 new tasks").getAttribute("aria-pressed") === "true");
  await click("Blank");
  await says("The table is empty");
  assert.deepEqual([draft().text, draft().goal, control("Run").getAttribute("aria-disabled")], ["", [], "true"]);
});

test("Recolour the others renames them", async () => {
  store.set({
    draft: draftWith({
      text: "Lift {red star}.",
      objects: [thing("red star", "star", "red", [0.4, 0]), thing("red star 2", "star", "red", [0.6, 0])],
    }),
  });
  draw(Composer);
  await click("Recolour the others");
  assert.equal(names()[1], `${draft().objects[1].texture} star`);
  assert.notEqual(draft().objects[1].texture, "red");
});

test("objects are added, changed by the bar and the keys, and stacked", async () => {
  draw(Masthead, Table);
  await click("Add");
  await click("purple");
  await click("Add purple ring");
  for (const name of ["Turn clockwise", "Larger", "Duplicate", "Change the texture", "tiger", "Insert"])
    await click(name);
  const { name, yaw, size } = draft().objects.at(-1);
  assert.deepEqual([name, yaw, size, draft().text], ["tiger ring", -15, 1.1, "Put {a} in {bowl}. {tiger ring}"]);
  await fire(control("Insert c"), "keydown", { key: "ArrowUp" });
  assert.deepEqual(draft().objects[2].at, [0.32, -0.05]);
  scene.setDown("a", [0.6, -0.07]);
  assert.deepEqual([names().at(-1), draft().objects.at(-1).at], ["a", [0.62, -0.05]]);
});

test("capturing frames leaves the table as it was, and their order follows in the words and the goal", async () => {
  const { objects } = draft();
  draw(Table);
  await click("Frames");
  for (const y of [0.4, -0.4]) {
    scene.setDown("a", [0.7, y]);
    await click("Capture");
  }
  scene.setDown("a", [0.3, -0.4]);
  assert.deepEqual([scene.undoMove(), scene.undoMove()], [true, false]);
  await click("Done");
  edit({ goal: [{ like: "frame 1" }, "then", { like: "frame 2" }] });
  await click("Move frame 2 earlier");
  assert.equal(draft().objects, objects);
  assert.deepEqual([draft().text.slice(-19), draft().goal[0]], ["{frame 2} {frame 1}", { like: "frame 2" }]);

  await click("Remove frame 2");
  assert.deepEqual(
    [draft().goal, store.get().notice.text],
    [[{ like: "frame 1" }], "The goal named frame 2, and has lost that part."],
  );
  store.get().notice.action.run();
  assert.equal(draft().goal.length, 3);
});

test("a picture that cannot be cut out says why, and its name and drawing are kept", async () => {
  const { openPicture } = await script("table/picture");
  draw(Masthead);
  openPicture(new File(["words"], "a.png"));
  await says("not a PNG");
  await enter("Name", "cup");
  await click("Close");
  openPicture();
  await tick();
  assert.equal(control("Name").value, "cup");
  await fire(all("canvas.sketch")[0], "lostpointercapture");
  assert.ok(store.get().unsent.drawing);
  await click("Clear");
  assert.equal(store.get().unsent.drawing, undefined);
});

test("the goal is on hold while its object is off the table, or its tool is another", async () => {
  setFullTable([{ inside: ["b", "bowl"] }]);
  draw(Composer);
  scene.takeOff("b");
  await says("The goal is on hold");
  assert.deepEqual(promptOf(draft()).goal, []);
  await click("Put it back");
  assert.deepEqual(promptOf(draft()).goal, [{ inside: ["b", "bowl"] }]);
  edit({ goal: [{ swept: { blocks: "a", into: "zone" } }] });
  await says("it needs the spatula");
  await click("Use that");
  assert.equal(promptOf(draft()).goal.length, 1);
});

test("every kind of rule is built and described, and stays valid when one of its objects is renamed or deleted", async () => {
  for (const { rule, names: named, words } of VECTORS.rules) {
    setFullTable(isQualifier(rule) ? [{ back: "a" }] : []);
    await addRule(kindOf(rule), valuesOf(rule));
    assert.deepEqual([draft().goal.at(-1), namesIn(rule).toSorted()], [rule, named.toSorted()]);
    assert.equal(describe(rule, (name) => `[${name}]`).join(""), words);
    const upper = renamed(draft(), (name) => name.toUpperCase()).goal.at(-1);
    assert.deepEqual(
      namesIn(upper),
      namesIn(rule).map((name) => name.toUpperCase()),
    );
    for (const gone of named) {
      const without = renamed(draft(), (name) => (name === gone ? null : name));
      assert.ok(!without.goal.flatMap((each) => namesIn(each)).includes(gone));
      if (without.goal.length) await request("/api/write", { prompt: documentOf(without) });
    }
  }
});

test("a list goes on without a deleted object if it can, and empty stages and idle qualifiers go", () => {
  const without = (goal, gone) => renamed(draftWith({ goal }), (name) => (name === gone ? null : name)).goal;
  assert.deepEqual(without([{ corners: ["a", "b", "c"] }, { spelt: ["a", "b"] }], "a"), [{ corners: ["b", "c"] }]);
  setFullTable([{ like: "after" }, { either: ["a", "b"] }]);
  assert.deepEqual(renamed(draft(), (name) => (name === "c" ? null : name)).goal, draft().goal);
  assert.deepEqual(without([{ grouped: [["a"], ["b", "c"]] }], "a"), [{ grouped: [["b", "c"]] }]);
  assert.deepEqual(
    without([{ on: ["a", "c"] }, "then", { back: "b" }, { either: ["a", "bowl"] }, { exactly: "a" }], "c"),
    [{ back: "b" }],
  );
});

test("the builder refuses in plain words what the server would", async () => {
  const cases = [
    ["inside", ["a", "a"], /different object/],
    ["circle", [["a", "b"], null], /choose at least 3/],
    ["corners", [["a", "b", "c", "bowl", "pan"]], /at most 4/],
    ["turned", ["a", Number.NaN], /give a number/],
    ["swept", [2.5, "a", "zone", null], /whole number/],
    ["swept", [2, "a", "zone", null], /as many as look like that/],
    ["swept", [null, "a", null, null], /Zone: choose one/],
    ["tower", [["a", "b"], false, "pan", "middle"], /but not both/],
    ["offset", ["a", 0.9, "left", null], /off the table/],
    ["offset", ["a", [0.05, 0.06], "left", null], /3 cm wide/],
    ["either", [["b", "c"]], /First add a condition/],
    ["back", ["a"], /has that condition already/],
    ["idle", [true], /whole goal/],
  ];
  setFullTable([{ back: "a" }]);
  for (const [kind, values, words] of cases) await assert.rejects(addRule(kind, values), words);
  await addRule("back", ["a"], true);
  removeRule(0);
  assert.deepEqual(draft().goal, [{ back: "a" }]);
});

test("the dialog has a control for every part of every kind", async () => {
  setFullTable();
  draw(Masthead, Composer);
  await click("Set a goal");
  for (const [kind, { parts }] of Object.entries(catalogue.rules)) {
    await enter("Condition", kind);
    assert.equal(all(".builder > *").length, 2 + 2 * parts.filter(({ choices }) => choices.length !== 1).length, kind);
  }
  assert.deepEqual(firstValues("inside", draft(), "b"), ["b", "bowl"]);
  await enter("Condition", "tower");
  for (const name of ["c", "a"]) await click(name, root.querySelector("[aria-label=Objects]"));
  await enter("Order", "1");
  await click("Add the condition");
  await until(() => draft().goal.length);
  await enter("Condition", "offset");
  await enter("Distance", "5");
  await enter("At most", "12");
  await click("Add as a later stage");
  await says("5 to 12 cm to the left");
  assert.deepEqual(draft().goal.slice(0, 2), [
    { tower: { of: ["c", "a"], ordered: true, on: null, area: null } },
    "then",
  ]);
});
