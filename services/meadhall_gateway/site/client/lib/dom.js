/**
 * Describe elements with `h`, and `render` changes only what differs from the last description. Elements live on from
 * one drawing to the next, so focus, scroll and CSS transitions do too. Strings only ever become text nodes.
 * A description that is given again, as the same object, is not even looked into.
 */

/** @typedef {Record<string, any>} Props */
/** @typedef {{tag: string, props: Props, children: Child[]}} Tag */
/** @typedef {Tag | string | number | boolean | null | undefined | {[index: number]: Child, length: number}} Child */
/** @typedef {{node: Element | Text, tag?: Tag}} Mounted */

const SVG = "http://www.w3.org/2000/svg";
const LIVE_PROPERTIES = ["value", "checked"];

/** @type {WeakMap<Element, Map<string, Mounted>>} */
const mountedIn = new WeakMap();
/** @type {Map<string, {name: string, classes: string}>} */
const parsedTags = new Map();

/**
 * An HTML or SVG element. `tag` may carry classes, as in "g.figure.king". Props are attributes, except `key` (identity
 * among siblings), `class` (a string or a list), `style` (an object), `on…` (a handler) and `mounted` (called once).
 * @param {string} tag
 * @param {Props | null} [props]
 * @param {...Child} children
 * @returns {Tag}
 */
export function h(tag, props, ...children) {
  const { name, classes } = parsedTags.get(tag) ?? parse(tag);
  const all = props?.class ? [classes, props.class].flat().filter(Boolean).join(" ") : classes;
  return { tag: name, props: { ...props, class: all || null }, children };
}

/** @param {string} tag */
function parse(tag) {
  const [name, ...classes] = tag.split(".");
  const parsed = { name, classes: classes.filter(Boolean).join(" ") };
  parsedTags.set(tag, parsed);
  return parsed;
}

/** @param {Element} parent @param {Child} content */
export function render(parent, content) {
  const focused = document.activeElement;
  patchChildren(parent, [content]);
  // Moving an element among its siblings takes the focus from it.
  if (focused !== document.activeElement && focused?.isConnected && document.activeElement === document.body) {
    /** @type {HTMLElement} */ (focused).focus({ preventScroll: true });
  }
}

/** @param {Element} parent @param {Child[]} children */
function patchChildren(parent, children) {
  const before = mountedIn.get(parent) ?? new Map();
  const wanted = byIdentity(children, "", new Map());
  for (const [identity, { node }] of before) {
    if (!wanted.has(identity)) node.remove();
  }
  const after = new Map();
  let cursor = parent.firstChild;
  for (const [identity, child] of wanted) {
    const old = before.get(identity);
    const node = old?.node ?? create(parent, child);
    if (node === cursor) cursor = node.nextSibling;
    else parent.insertBefore(node, cursor);
    if (typeof child === "string") {
      if (node.data !== child) node.data = child;
      after.set(identity, { node });
    } else {
      if (child !== old?.tag) patchElement(node, child, old?.tag.props);
      after.set(identity, { node, tag: child });
    }
  }
  mountedIn.set(parent, after);
}

/**
 * A child is known by its key or else by its place, in which a `false` or `null` still counts.
 * @param {Child[]} children @param {string} place @param {Map<string, Tag | string>} found
 */
function byIdentity(children, place, found) {
  children.forEach((child, index) => {
    if (Array.isArray(child)) {
      byIdentity(child, `${place}${index}.`, found);
    } else if (typeof child === "string" || typeof child === "number") {
      found.set(`${place}${index}`, String(child));
    } else if (child && typeof child === "object" && "tag" in child) {
      let identity = `${child.tag} ${child.props.key === undefined ? place + index : `#${child.props.key}`}`;
      while (found.has(identity)) identity += "+";
      found.set(identity, child);
    }
  });
  return found;
}

/** @param {Element} parent @param {Tag | string} child */
function create(parent, child) {
  if (typeof child === "string") return document.createTextNode(child);
  const isSvg = child.tag === "svg" || (parent.namespaceURI === SVG && parent.localName !== "foreignObject");
  return isSvg ? document.createElementNS(SVG, child.tag) : document.createElement(child.tag);
}

/** @param {any} element @param {Tag} tag @param {Props | undefined} old */
function patchElement(element, { props, children }, old) {
  for (const name in old) {
    if (!(name in props)) setProp(element, name, undefined, old[name]);
  }
  for (const name in props) {
    if (props[name] !== old?.[name]) setProp(element, name, props[name], old?.[name]);
  }
  if (children.length || mountedIn.has(element)) patchChildren(element, children);
  // After the children, since a select needs its options; and only on a change, so that typing is left alone.
  for (const name of LIVE_PROPERTIES) {
    if (name in props && props[name] !== old?.[name]) element[name] = props[name];
  }
  if (!old) props.mounted?.(element);
}

/** @param {any} element @param {string} name @param {any} value @param {any} old */
function setProp(element, name, value, old) {
  if (name === "key" || name === "mounted" || LIVE_PROPERTIES.includes(name)) return;
  if (name.startsWith("on")) {
    if (old) element.removeEventListener(name.slice(2), old);
    if (value) element.addEventListener(name.slice(2), value);
  } else if (name === "style") {
    // The Content-Security-Policy forbids the style attribute, but not this.
    for (const property in { ...old, ...value }) {
      if (value?.[property] !== old?.[property]) element.style.setProperty(property, value?.[property] ?? "");
    }
  } else if (value === null || value === undefined || (value === false && !name.startsWith("aria-"))) {
    element.removeAttribute(name);
  } else {
    element.setAttribute(name, value === true && !name.startsWith("aria-") ? "" : value);
  }
}
