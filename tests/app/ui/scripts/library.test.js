// Saving and sharing, and library/.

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
  holding,
  losing,
  root,
  saved,
  says,
  script,
  store,
  tick,
  unique,
  until,
} from "./support.js";

const { send } = await script("api/client");
const { openFiles, openSaved } = await script("composer/opening");
const { save, saveAsNew, savedRef, share } = await script("composer/saving");
const { importFiles } = await script("library/exchange");
const { Library } = await script("library/library");
const { shareLink } = await script("library/sharing");
const { Masthead } = await script("masthead/masthead");
const { start } = await script("player/run");
const { documentOf, promptOf } = await script("prompt/draft");
const { edit, undo } = await script("state/editing");
const { libraryChanged } = await script("state/shared");

const notice = () => store.get().notice.text;
const found = (text) => ask(`/api/prompts?text=${text.split(" ").at(-1)}`);
const linked = () => ask(`/api/prompts/${notice().split("/").at(-1)}`);

async function runWith(policy) {
  store.set({ settings: { policy, masks: "detector" } });
  start({ hasty: true });
  await until(() => store.get().run.status === "done");
}

function browse(view) {
  // Filming the curated prompts would only keep the server busy.
  network.trouble = (path) => (path.includes("previews") ? Promise.resolve(new Response("0")) : null);
  store.set({ tab: "library", views: { ...store.get().views, library: view } });
  draw(Masthead, Library);
}

test("a save whose answer is lost makes no twin, even if the draft is edited before the next", async () => {
  const title = unique("Lost");
  edit({ title });
  network.trouble = losing("/api/prompts");
  await assert.rejects(save());
  network.trouble = null;
  edit({ text: "Edited since." });
  await save();
  await save();
  assert.deepEqual(
    [notice(), (await found(title)).map(({ text, number }) => [text, number])],
    ["It is saved already.", [["Edited since.", 2]]],
  );
  assert.deepEqual(store.get().unsavedDrafts, {});
  await saveAsNew();
  assert.equal((await found(title)).length, 2);
});

test("what is typed during a save stays, and is not taken for saved", async () => {
  const release = holding("/api/prompts");
  const saving = save();
  edit({ text: "Typed meanwhile." });
  release();
  await saving;
  assert.deepEqual([draft().text, savedRef(store.get())], ["Typed meanwhile.", null]);
  undo();
  assert.equal((await ask(`/api/prompts/${savedRef(store.get())}`)).text, draftWith().text);
});

test("Share on an earlier run links to that run", async () => {
  edit({ text: unique("Do not move"), goal: [{ idle: true }] });
  const refs = [];
  for (const policy of ["expert", "studio"]) {
    await runWith(policy);
    await save();
    refs.push(savedRef(store.get()));
  }
  await openSaved(refs[0]);
  await share();
  assert.deepEqual([(await linked()).policy, (await ask(`/api/prompts/${refs[0]}/runs`)).length], ["expert", 2]);
  edit({ text: "No longer that run's prompt." });
  await share();
  assert.deepEqual([(await linked()).text, (await linked()).run], ["No longer that run's prompt.", null]);
});

test("someone else's prompt is linked to while it is unchanged, and forked once it is not", async () => {
  const [theirs] = await ask("/api/prompts?task=twist");
  await openSaved(theirs.ref);
  await share();
  assert.equal((await linked()).id, theirs.id);
  edit({ text: "My own words." });
  assert.deepEqual(promptOf(draft()).goal, []);
  await save();
  const mine = await ask(`/api/prompts/${savedRef(store.get())}`);
  assert.deepEqual(
    [mine.source, mine.title, notice()],
    [theirs.id, theirs.title, "Saved to the library as a fork, without a run."],
  );
  await send("DELETE", `/api/prompts/${mine.id}`);
});

test("a link to what is in the bin is not copied, but its way back is offered", async () => {
  const entry = await saved();
  await send("DELETE", `/api/prompts/${entry.id}`);
  await shareLink("prompts", entry);
  assert.match(notice(), /in the bin/);
  await store.get().notice.action.run();
  assert.deepEqual([(await linked()).deleted, (await linked()).visibility], [false, "link"]);
});

test("a file keeps its title and goal, and a bad one is told with its line", async () => {
  const yaml = await (
    await fetch("/api/write", {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: (
        await script("api/json")
      ).stringify({ prompt: documentOf(draftWith({ title: "Filed", goal: [{ back: "a" }] })) }),
    })
  ).text();
  await openFiles([new File([yaml], "a.yaml")]);
  edit({ text: "Edited." });
  assert.deepEqual([promptOf(draft()).title, promptOf(draft()).goal], ["Filed", [{ back: "a" }]]);
  await assert.rejects(
    openFiles([new File([yaml.replace("0.45", "4.5")], "b.yaml")]),
    /b\.yaml: objects\.a\.at.*line \d/,
  );
  await importFiles([new File([yaml.replace("Filed", unique("Imported"))], "a.yaml"), new File(["x"], "c.zip")]);
  assert.match(notice(), /^Added 1 prompt, 1 version\. c\.zip: /);
});

test("the search finds a collection, and the plus adds a prompt to it once", async () => {
  const title = unique("Plus");
  await saved({ title });
  browse({});
  await enter("Search", title);
  await until(() => all(".entry").length === 1);
  await click("Add to a collection");
  await enter("New collection", title);
  await click("Create");
  await until(() => control(`The collection ${title}`));
  await click("Add to a collection");
  await click(title);
  await says("already");
  assert.match(control(`The collection ${title}`).textContent, /1 prompt/);
});

test("notes that another tab has changed meanwhile are not overwritten unasked", async () => {
  const { id } = await ask("/api/collections", { title: unique("Notes"), notes: "First." });
  const stored = async () => (await ask(`/api/collections/${id}`)).notes;
  browse({ collection: id });
  await until(() => control("Collection notes"));
  await send("PATCH", `/api/collections/${id}`, { notes: "Theirs." });
  await enter("Collection notes", "Mine.");
  await says("changed elsewhere, to “Theirs.”");
  assert.deepEqual([control("Collection notes").value, await stored()], ["Mine.", "Theirs."]);
  await click("Keep mine");
  await until(async () => (await stored()) === "Mine.");

  // A lost answer is no such conflict.
  network.trouble = losing("/api/collections");
  await enter("Collection notes", "Mine, longer.");
  await says("Not saved yet");
  network.trouble = null;
  await enter("Collection notes", "Mine, longer still.");
  await until(async () => (await stored()) === "Mine, longer still.");
});

test("a title keeps the space that has just been typed", async () => {
  const { id } = await ask("/api/collections", { title: unique("Title") });
  browse({ collection: id });
  await fire(await until(() => control("Collection title")), "focus");
  await enter("Collection title", "Week ");
  await until(() => root.querySelector("section[aria-label=Week]"));
  await tick();
  assert.equal(control("Collection title").value, "Week ");
});

test("a collection marks what its visitors will not see", async () => {
  const { token } = network;
  const account = { name: unique("Bo").slice(0, 12), password: "a long password" };
  await ask("/api/users", account);
  network.token = (await ask("/api/session", account)).token;
  const theirs = await saved();
  network.token = token;
  const { id } = await ask("/api/collections", { title: unique("Mixed"), prompts: [theirs.id] });
  browse({ collection: id });
  await click("Copy link");
  await says("Visitors will not see 1 marked prompt");
  await click("Share it too");
  await until(() => !all("li .hidden").length);
});

test("details send only what was typed, keep it through a failure, and list the new version", async () => {
  const entry = await saved({ title: unique("Details") });
  browse({ details: entry.id, text: entry.title });
  await enter("Notes", "Typed here.");
  await send("PATCH", `/api/prompts/${entry.id}`, { tags: ["elsewhere"] });
  libraryChanged();
  await until(() => control("Tags, with commas between them").value === "elsewhere");
  network.trouble = failing(entry.id);
  await click("Save as a new version");
  await says("connection to the server broke");
  network.trouble = null;
  await click("Save as a new version");
  await says("They differ in notes");
  const { notes, tags, number } = await ask(`/api/prompts/${entry.id}`);
  assert.deepEqual([notes, tags, number], ["Typed here.", ["elsewhere"], 3]);
});

test("the bin says why a curated prompt stays in it", async () => {
  const [curated] = await ask("/api/prompts?task=sweep_without_touching");
  await send("DELETE", `/api/prompts/${curated.id}`);
  browse({ within: "bin", task: curated.task });
  await says("emptying the bin leaves it here");
  await click("Restore");
  await says("Nothing matches");
});
