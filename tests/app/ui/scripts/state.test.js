// state/, widgets/, masthead/ and main.js: the store, storage, addresses, requests, and the parts that panels share.

import { readFileSync } from "node:fs";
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
  h,
  holding,
  root,
  says,
  script,
  store,
  tick,
  unique,
  until,
} from "./support.js";

const { documentOf, episodesOf, identityOf, promptOf } = await script("prompt/draft");
const address = await script("state/address");
const { edit, load, redo, undo } = await script("state/editing");
const { tell } = await script("state/notices");
const { useQuery } = await script("state/query");
const { followOtherTabs, share } = await script("state/shared");
const storage = await script("state/storage");
const { restoreWorkspace } = await script("state/workspace");
const { Button, Failure } = await script("widgets/button");
const { Dialog } = await script("widgets/dialog");
const format = await script("widgets/format");
const { Toast } = await script("widgets/toast");

test("a watcher hears only of what it selects", () => {
  const heard = [];
  const stop = store.watch(
    ({ selected }) => [selected],
    ({ selected }) => heard.push(selected),
  );
  for (const changes of [{ selected: "a" }, { hovered: "b" }, { selected: "a" }, { selected: null }])
    store.set(changes);
  stop();
  store.set({ selected: "c" });
  assert.deepEqual(heard, ["a", null]);
});

test("quick typing in one field is undone together", () => {
  for (const [field, value] of [
    ["text", "A"],
    ["text", "Ab"],
    ["title", "T"],
  ])
    edit({ [field]: value }, { typing: field });
  undo();
  assert.deepEqual([draft().text, draft().title], ["Ab", ""]);
  undo();
  assert.equal(draft().text, draftWith().text);
  redo();
  assert.equal(draft().text, "Ab");
});

test("a slow load gives way to typing and to a later load", async () => {
  const slowly = (text) => load(tick(20).then(() => draftWith({ text })));
  const first = slowly("Slow.");
  edit({ text: "Typed meanwhile." });
  assert.deepEqual([await first, draft().text], [false, "Typed meanwhile."]);
  await store.get().notice.action.run();
  assert.equal(draft().text, "Slow.");
  await Promise.all([slowly("Earlier."), load(draftWith({ text: "Later." }))]);
  assert.equal(draft().text, "Later.");
  assert.deepEqual(
    Object.values(store.get().unsavedDrafts).map((each) => each.draft.text),
    ["Typed meanwhile."],
  );
});

test("a picture is stored once however often the history has it", () => {
  const value = Array(50).fill({ image: "x".repeat(10_000), text: "a\nb" });
  storage.write("sessionStorage", "many", value);
  assert.ok(sessionStorage.getItem(storage.keyOf("many")).length < 13_000);
  assert.deepEqual(storage.read("sessionStorage", "many"), value);
  sessionStorage.setItem(storage.keyOf("many"), "{damaged");
  assert.equal(storage.read("sessionStorage", "many"), null);
});

test("two tabs add to a shared list without overwriting each other, and the oldest go", async () => {
  followOtherTabs();
  storage.write("localStorage", "recentRuns.theirs", { time: 100 });
  share("recentRuns", "ours", { time: 0 });
  await fire(window, "storage", { key: storage.keyOf("recentRuns.theirs") });
  assert.deepEqual(Object.keys(store.get().recentRuns), ["ours", "theirs"]);
  for (let time = 1; time < 30; time++) share("recentRuns", `run${time}`, { time });
  assert.deepEqual(
    ["ours", "theirs"].map((id) => storage.read("localStorage", `recentRuns.${id}`)),
    [null, { time: 100 }],
  );
});

test("what the first release left in storage opens as it was", async () => {
  const left = JSON.parse(readFileSync(new URL("../../../stored/browser-1.json", import.meta.url)));
  for (const [key, value] of Object.entries(left)) localStorage.setItem(key, JSON.stringify(value));
  const { run } = await restoreWorkspace();
  const { setup, recentRuns } = store.get();
  assert.match(draft().text, / Now\.$/);
  assert.deepEqual([draft().title, promptOf(draft()).goal, draft().goal.length], ["Left behind", [], 1]);
  assert.deepEqual(
    [episodesOf(setup.kept[0]), promptOf(setup.kept[0]).goal.length],
    [{ task: "visual_manipulation", level: "L1" }, 1],
  );
  assert.equal(recentRuns[run.ref].verdict, "unscored");
  assert.deepEqual(await ask("/api/advise", { prompt: documentOf(draft()) }), []);
});

test("a query never shows an overtaken answer, and can be tried again", async () => {
  const Shape = ({ name }) => {
    const query = useQuery(`/page/shape?name=${name}`);
    return [query.data?.name, h(Failure, query)];
  };
  const release = holding("star");
  draw(h(Shape, { name: "star" }));
  await tick(5);
  draw(h(Shape, { name: "heart" }));
  await says("heart");
  release();
  await tick(30);
  assert.equal(root.textContent, "heart");
  network.trouble = failing("ring");
  draw(h(Shape, { name: "ring" }));
  await says("cannot be reached");
  network.trouble = null;
  await click("Try again");
  await says("ring");
});

test("a busy button does nothing more, and tells of its failure", async () => {
  let calls = 0;
  const onClick = () => tick(20 + calls++).then(() => Promise.reject(new Error("No luck.")));
  draw(h(Button, { text: "Go", onClick }), h(Toast, { depth: 0 }));
  await fire(control("Go"), "click");
  await fire(control("Go"), "click");
  await says("No luck.");
  await click("Dismiss");
  assert.deepEqual([calls, root.textContent], [1, "Go"]);
});

test("a notice shows in the dialog, and a click outside closes that only while nothing is typed", async () => {
  let closed = 0;
  draw(
    h(Toast, { depth: 0 }),
    h(Dialog, { title: "D", onClose: () => closed++ }, h("input", { class: "field", "aria-label": "Words" })),
  );
  const clickOutside = () => fire(all("dialog")[0], "pointerdown").then(() => fire(all("dialog")[0], "click"));
  tell("Hello.");
  await clickOutside();
  await enter("Words", "typed");
  await clickOutside();
  assert.deepEqual([closed, all(".toast").length, all("dialog .toast").length], [1, 1, 1]);
});

test("a refused download is told and not saved, and a panel's picture is of it unfolded", async (context) => {
  const [{ download }, { Panel }] = [await script("widgets/downloads"), await script("widgets/panel")];
  const names = [];
  context.mock.method(window.HTMLAnchorElement.prototype, "click", function () {
    names.push(this.download);
  });
  await assert.rejects(download("/api/prompts/missing", "no.json"), { status: 404 });
  draw(h(Panel, { title: "Rollout" }, h("canvas", null), "Words"));
  let drawing;
  context.mock.method(HTMLImageElement.prototype, "decode", async function () {
    drawing = decodeURIComponent(this.src);
  });
  await click("Download this panel as PNG");
  await until(() => names.length || store.get().notice);
  assert.equal(store.get().notice, null);
  assert.deepEqual([names, all(".unfolded").length], [["rollout.png"], 0]);
  assert.match(drawing, /unfolded.*<img.*Words/s);
});

test("counts and lists are in words", () => {
  assert.deepEqual(
    [
      format.counted(1, "step"),
      format.counted(2000, "run"),
      format.listed(["a", "b", "c"]),
      format.shortened("🙂🙂🙂", 2),
    ],
    ["1 step", "2,000 runs", "a, b and c", "🙂…"],
  );
});

// These start the whole page, whose watchers then stay.

test("the page opens the address, keeps the draft, and comes back by Back", async () => {
  history.replaceState(null, "", "/?tab=library&text=star");
  storage.write("sessionStorage", "workspace", { draft: draftWith({ text: "Kept." }), run: null });
  const { mount } = await script("main");
  mount("masthead", root);
  assert.deepEqual([store.get().tab, store.get().views.library, draft().text], ["library", { text: "star" }, "Kept."]);
  await click("Compare");
  assert.deepEqual([location.search, control("Compare").getAttribute("aria-current")], ["?tab=compare", "page"]);
  assert.equal(control("Library").getAttribute("href"), "/?tab=library&text=star");
  history.replaceState(null, "", "/?inspect=evidence&p=stale");
  await fire(window, "popstate");
  assert.deepEqual([store.get().tab, location.search], ["studio", "?inspect=evidence"]);
  assert.deepEqual(address.readAddress("?tab=constructor&__theme=dark"), { tab: "studio", view: {} });

  await enter("Policy", "bench");
  edit({ text: "Kept, and edited." });
  const [identity, id] = [identityOf(draft()), draft().id];
  const kept = [localStorage, sessionStorage].map((area) => ({ ...area }));
  const restoreFrom = async (...areas) => {
    store.set({ draft: draftWith(), past: [], settings: { policy: "studio", masks: "detector" } });
    [localStorage, sessionStorage].map((area, index) => [
      area.clear(),
      Object.entries(areas[index] ?? {}).map((pair) => area.setItem(...pair)),
    ]);
    await restoreWorkspace();
    return [identityOf(draft()), draft().id === id, store.get().past.length, store.get().settings.policy];
  };
  assert.deepEqual(await restoreFrom(...kept), [identity, true, 1, "bench"]);
  assert.deepEqual(await restoreFrom(kept[0]), [identity, false, 0, "bench"]);
});

test("a double click counts once, except where it is meant twice", async () => {
  const clicks = [];
  draw(
    ...[false, true].map((repeats) =>
      h(Button, { text: `${repeats}`, repeats, onClick: () => void clicks.push(repeats) }),
    ),
  );
  for (const name of ["false", "true"]) for (const detail of [1, 2]) await fire(control(name), "click", { detail });
  assert.deepEqual(clicks, [false, true, true]);
});

test("the owner gives out an account, and its holder signs in after a session has ended", async () => {
  const [{ Masthead }, name] = [await script("masthead/masthead"), unique("Ann").slice(0, 12)];
  draw(Masthead);
  await click("owner");
  await enter("Name", name);
  await enter("First password", "a long password");
  await click("Add");
  await until(() => control(`Role of ${name}`));
  await click("Close");

  network.token = null;
  await ask("/api/users").catch(() => {});
  await says("Your session has ended");
  await click("Sign in", all(".toast")[0]);
  await enter("Name", name);
  await enter("Password", "a long password");
  await click("Sign in", all("dialog")[0]);
  await until(() => control(name));
});
