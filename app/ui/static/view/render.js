// Makes the page match its description by changing what differs, so that an element outlives a redraw.

import { updateAttributes, updateLiveValues } from "./attributes.js";
import { dropHooks, withHooks } from "./hooks.js";

/** @import { Children, VNode } from "./element.js" */

/**
 * What is on the page for one description: text, an element, or a component with what it drew.
 * @typedef {object} Mounted
 * @property {VNode} vnode
 * @property {Mounted | null} parent
 * @property {Element | Text | null} node
 * @property {(Mounted | null)[]} children A null keeps the place of a child that is left out.
 * @property {import("./hooks.js").Hook[]} hooks
 * @property {() => void} redraw
 * @typedef {(() => void)[]} Afterwards
 */

const [HTML, SVG] = ["http://www.w3.org/1999/xhtml", "http://www.w3.org/2000/svg"];
const TEXT = "#text";

/** @type {WeakMap<Element, Mounted>} */
const roots = new WeakMap();
/** @type {Set<Mounted>} */
const stale = new Set();
/** @type {WeakSet<Mounted>} */
const removed = new WeakSet();

/** @type {(content: Children, container: Element) => void} */
export function render(content, container) {
  let root = roots.get(container);
  if (!root) {
    container.replaceChildren();
    root = mounted({ type: container.localName, key: undefined, props: {} }, null, container);
    roots.set(container, root);
  }
  const host = root;
  commit(host, (afterwards) => updateChildren(host, content, afterwards));
}

/** @type {(host: Mounted, change: (afterwards: Afterwards) => void) => void} */
function commit(host, change) {
  const focused = /** @type {HTMLElement | null} */ (document.activeElement);
  /** @type {Afterwards} */
  const afterwards = [];
  change(afterwards);
  arrange(host);
  // An element loses the focus even when it is only moved within its list.
  if (focused?.isConnected && document.activeElement === document.body) focused.focus({ preventScroll: true });
  for (const each of afterwards) each();
}

/** @type {(vnode: VNode, parent: Mounted | null, node: Mounted["node"]) => Mounted} */
function mounted(vnode, parent, node) {
  /** @type {Mounted} */
  const made = {
    vnode: { ...vnode, props: {} },
    parent,
    node,
    children: [],
    hooks: [],
    redraw() {
      if (removed.has(made)) return;
      stale.add(made);
      queueMicrotask(redrawStale);
    },
  };
  return made;
}

/** @type {(each: Mounted) => number} */
const depthOf = ({ parent }) => (parent ? depthOf(parent) + 1 : 0);

/** @type {(each: Mounted) => Mounted} */
const hostOf = (each) => (each.node || !each.parent ? each : hostOf(each.parent));

/** Parents go first, as they may redraw or remove their children. */
function redrawStale() {
  for (const each of [...stale].sort((a, b) => depthOf(a) - depthOf(b)))
    if (stale.has(each)) commit(hostOf(each), (afterwards) => update(each, each.vnode, afterwards));
}

/** @param {{children: Children}} props */
const List = ({ children }) => children;

/** @type {(child: unknown) => VNode | null} */
function describe(child) {
  if (child === null || child === undefined || typeof child === "boolean" || child === "") return null;
  if (Array.isArray(child)) return { type: List, key: undefined, props: { children: child } };
  if (typeof child !== "object") return { type: TEXT, key: undefined, props: { text: String(child) } };
  return /** @type {VNode} */ (child);
}

/** @type {(vnode: VNode, parent: Mounted) => Mounted["node"]} */
function createNode({ type }, parent) {
  if (typeof type !== "string") return null;
  if (type === TEXT) return document.createTextNode("");
  const around = /** @type {Element} */ (hostOf(parent).node).namespaceURI;
  return document.createElementNS(type === "svg" || around === SVG ? SVG : HTML, type);
}

/** @type {(parent: Mounted, content: unknown, afterwards: Afterwards) => void} */
function updateChildren(parent, content, afterwards) {
  const before = parent.children;
  const unused = new Set(before);
  const byKey = new Map(before.map((each) => [each?.vnode.key, each]));
  const pairs = (Array.isArray(content) ? content : [content]).map(describe).map((vnode, place) => {
    if (!vnode) return null;
    const old = vnode.key === undefined ? before[place] : byKey.get(vnode.key);
    const fits = old && old.vnode.type === vnode.type && old.vnode.key === vnode.key && unused.delete(old);
    return { vnode, child: fits ? old : mounted(vnode, parent, createNode(vnode, parent)) };
  });
  for (const each of unused) if (each) remove(each);
  parent.children = pairs.map((pair) => pair?.child ?? null);
  for (const pair of pairs) if (pair && pair.child.vnode !== pair.vnode) update(pair.child, pair.vnode, afterwards);
}

/** @type {(each: Mounted, vnode: VNode, afterwards: Afterwards) => void} */
function update(each, vnode, afterwards) {
  const [before, { type, props }] = [each.vnode.props, vnode];
  each.vnode = vnode;
  stale.delete(each);
  if (typeof type !== "string") {
    /** @type {Afterwards} */
    const effects = [];
    const content = withHooks(each, effects, () => type(props));
    updateChildren(each, content, afterwards);
    afterwards.push(...effects); // after those of its children
  } else if (type === TEXT) {
    if (props.text !== before.text) /** @type {Text} */ (each.node).data = props.text;
  } else {
    const element = /** @type {Element} */ (each.node);
    updateAttributes(element, before, props);
    updateChildren(each, props.children, afterwards);
    arrange(each);
    updateLiveValues(element, props);
    if (props.ref !== before.ref) {
      setRef(before.ref, null);
      afterwards.unshift(() => setRef(props.ref, element)); // before any effect
    }
  }
}

/** @type {(ref: any, element: Element | null) => void} */
function setRef(ref, element) {
  if (typeof ref === "function") ref(element);
  else if (ref) ref.current = element;
}

/** @type {(each: Mounted | null) => (Element | Text)[]} */
const nodesOf = (each) => (each?.node ? [each.node] : (each?.children.flatMap(nodesOf) ?? []));

/**
 * Put an element's children in order, and move none that is in its place. The first goes in first, as a
 * list selects the first option that it gets.
 * @param {Mounted} host
 */
function arrange({ node: element, children }) {
  let next = element?.firstChild ?? null;
  for (const node of children.flatMap(nodesOf))
    if (node === next) next = node.nextSibling;
    else element?.insertBefore(node, next);
}

/**
 * Effects are undone while their elements are still on the page.
 * @param {Mounted} top
 */
function remove(top) {
  /** @param {Mounted | null} each */
  const release = (each) => {
    if (!each) return;
    removed.add(each);
    stale.delete(each);
    dropHooks(each);
    if (each.node) setRef(each.vnode.props.ref, null);
    each.children.forEach(release);
  };
  release(top);
  for (const node of nodesOf(top)) node.remove();
}
