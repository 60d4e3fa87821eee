// view/: updating the page in place, and hooks.

import { test } from "node:test";
import { all, assert, draw, fire, h, root, script, tick } from "./support.js";

const { useEffect, useLayoutEffect, useMemo, useRef, useState } = await script("view/hooks");

test("any change of a keyed list keeps the elements that stay, and the focus", () => {
  let seed = 1;
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const Field = ({ name }) => [h("input", { name }), h("i", null, name)];
  const list = (names) => draw(h("p", null, "[", [...names.map((name) => h(Field, { key: name, name }))], "]"));
  list(["a"]);
  all("input")[0].focus();
  for (let round = 0; round < 200; round++) {
    const before = new Map(all("input").map((each) => [each.name, each]));
    const names = [..."abcdefg"].filter((name) => name === "a" || random() < 0.6).sort(() => random() - 0.5);
    list(names);
    assert.equal(root.textContent, `[${names.join("")}]`);
    for (const each of all("input")) assert.ok((before.get(each.name) ?? each) === each);
    assert.equal(document.activeElement.name, "a");
  }
});

test("a child that comes and goes leaves its siblings alone, and text stays text", () => {
  const view = (warning) => draw(h("p", null, warning && h("input", { name: "other" }), h("input", null), warning));
  view(false);
  const [field] = all("input");
  view("<b>x</b>");
  assert.ok(all("input")[1] === field);
  assert.deepEqual([root.textContent, all("b").length], ["<b>x</b>", 0]);
});

test("attributes and handlers are set, changed and removed", async () => {
  const clicks = [];
  draw(h("button", { title: "a", disabled: false, "aria-pressed": false, onClick: () => clicks.push(1) }));
  assert.equal(root.innerHTML, '<button title="a" aria-pressed="false"></button>');
  draw(h("button", { onClick: () => clicks.push(2) }));
  await fire(root.firstChild, "click");
  draw(h("button", null));
  await fire(root.firstChild, "click");
  assert.deepEqual([root.innerHTML, clicks], ["<button></button>", [2]]);
});

test("a field is put back to its value, and shapes in an svg are svg", () => {
  const view = () => draw(h("input", { value: "kept" }), h("svg", null, [h("circle", null)]));
  view();
  root.firstChild.value = "typed";
  view();
  assert.deepEqual([root.firstChild.value, all("circle")[0].namespaceURI], ["kept", "http://www.w3.org/2000/svg"]);
});

test("children go in from the first to the last", () => {
  const added = [];
  draw(h("p", null));
  const parent = root.firstChild;
  const insert = parent.insertBefore.bind(parent);
  parent.insertBefore = (node, next) => added.push(insert(node, next).textContent);
  draw(h("p", null, "a", "b", "c"));
  assert.deepEqual(added, ["a", "b", "c"]);
});

test("state redraws once, and effects are undone before they run again and at the end", async () => {
  const log = [];
  let set;
  function Counter() {
    const [count, setCount] = useState(() => 0);
    const box = useRef(null);
    set = setCount;
    useMemo(() => log.push("memo"), []);
    useEffect(() => void log.push("later"), []);
    useLayoutEffect(() => {
      log.push(`on ${box.current.textContent}`);
      return () => log.push(`off ${box.current.isConnected}`);
    }, [count]);
    return h("p", { ref: box }, count);
  }
  draw(Counter);
  set((now) => now + 1);
  set((now) => now + 1);
  await tick(5);
  draw();
  set(9);
  await tick();
  assert.deepEqual(log, ["memo", "on 0", "off true", "on 2", "later", "off true"]);
  assert.equal(root.innerHTML, "");
});
