// Descriptions of what is to be on the page. `render` makes the page match them.

/**
 * @typedef {{type: string | Component<any>, key: unknown, props: Record<string, any>}} VNode
 * @typedef {VNode | string | number | boolean | null | undefined | readonly unknown[]} Children
 * @typedef {HTMLElementTagNameMap & Omit<SVGElementTagNameMap, keyof HTMLElementTagNameMap>} Tags
 * @typedef {"Blur" | "Change" | "Click" | "Close" | "ContextMenu" | "Copy" | "Cut" | "DragEnd" | "DragStart" | "Focus"
 *   | "Input" | "KeyDown" | "KeyUp" | "LoadedMetadata" | "MouseDown" | "Paste" | "PointerDown" | "PointerEnter"
 *   | "PointerLeave" | "PointerMove" | "PointerUp" | "Submit" | "TouchMove"} EventName
 */

/**
 * @template Props
 * @typedef {(props: Props) => Children} Component
 */

/**
 * An element's attributes and handlers.
 * @template Target
 * @typedef {{[Name in EventName as `on${Name}`]?:
 *     ((event: HTMLElementEventMap[Lowercase<Name>] & {currentTarget: Target}) => unknown) | false | null}
 *   & {ref?: {current: unknown} | ((element: Target | null) => void), [attribute: string]: unknown}} Attributes
 */

/**
 * Among its siblings, a child is known by its `key` or else by its place. Text is always added as text.
 * @type {(<Tag extends keyof Tags>(type: Tag, props: Attributes<Tags[Tag]> | null, ...children: Children[]) => VNode)
 *   & (<Props>(type: Component<Props>, props: NoInfer<Props & {key?: unknown}> | null, ...children: Children[]) => VNode)}
 */
export const h = (
  /** @type {VNode["type"]} */ type,
  /** @type {any} */ props,
  /** @type {Children[]} */ ...children
) => {
  const { key, ...own } = props ?? {};
  if (children.length) own.children = children.length > 1 ? children : children[0];
  return { type, key, props: own };
};
