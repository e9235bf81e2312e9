// Views describe the page, and `patch` changes only what differs, so that focus and a screen
// reader's place survive each update. A string always becomes text, and never markup.

const SVG = "http://www.w3.org/2000/svg";

/** @type {WeakMap<Node, Description>} */
const described = new WeakMap();

/**
 * @param {string} tag with any classes, as in "button.primary"
 * @param {Record<string, any> | null} [props] attributes, handlers such as onclick, `style` and `key`
 * @param {Child[]} children
 * @returns {Description}
 */
export function h(tag, props, ...children) {
  return { tag, props: props ?? {}, children };
}

/**
 * An element that looks after its own content, and that a view may place like any child.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string>} [attributes]
 */
export function element(tag, attributes = {}) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** @param {Element} parent @param {Child} children */
export function patch(parent, children) {
  /** @type {Map<string, Node[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const was = described.get(node);
    const key = was ? keyOf(was) : node instanceof Text ? "" : null;
    if (key !== null) spare.set(key, [...(spare.get(key) ?? []), node]);
  }
  const nodes = flat(children).map((child) => {
    if (child instanceof Node) return child;
    if (typeof child === "object") {
      return updated(spare.get(keyOf(child))?.shift() ?? created(child, parent), child);
    }
    const text = spare.get("")?.shift() ?? new Text();
    if (text.nodeValue !== `${child}`) text.nodeValue = `${child}`;
    return text;
  });
  const wanted = new Set(nodes);
  for (const node of [...parent.childNodes]) if (!wanted.has(node)) node.remove();
  nodes.forEach((node, index) => {
    const there = parent.childNodes[index];
    if (there !== node) parent.insertBefore(node, there ?? null);
  });
}

/**
 * Gives the same description again for the same first argument, which `patch` then passes over.
 * @template {object} Subject
 * @template {unknown[]} Rest
 * @param {(subject: Subject, ...rest: Rest) => Description} describe
 * @returns {(subject: Subject, ...rest: Rest) => Description}
 */
export function remembered(describe) {
  /** @type {WeakMap<Subject, [Rest, Description]>} */
  const made = new WeakMap();
  return (subject, ...rest) => {
    const known = made.get(subject);
    if (known && known[0].every((each, index) => each === rest[index])) return known[1];
    const description = describe(subject, ...rest);
    made.set(subject, [rest, description]);
    return description;
  };
}

/** @param {Child} child @returns {(Description | Node | string | number)[]} */
function flat(child) {
  if (Array.isArray(child)) return child.flatMap(flat);
  return child || child === 0 ? [child] : [];
}

/** @param {Description} description */
function keyOf({ tag, props }) {
  return `${tag} ${props.key ?? ""}`;
}

/** @param {Description} description @param {Element} parent */
function created({ tag }, parent) {
  const [name] = tag.split(".");
  const isDrawn = name === "svg" || parent.namespaceURI === SVG;
  return isDrawn ? document.createElementNS(SVG, name) : document.createElement(name);
}

/** @param {Node} node @param {Description} description */
function updated(node, description) {
  const was = described.get(node);
  if (was === description) return node;
  const target = /** @type {HTMLElement} */ (node);
  const { tag, props, children } = description;
  const old = was?.props ?? {};
  for (const name of Object.keys({ ...old, ...props })) {
    const value = props[name];
    if (value === old[name] || name === "key" || name === "class") continue;
    if (name.startsWith("on")) Reflect.set(target, name, value ?? null);
    else if (name === "style")
      target.style.cssText = value ?? ""; // the policy bars the attribute
    else if (value == null || (value === false && !name.startsWith("aria-"))) {
      target.removeAttribute(name);
    } else target.setAttribute(name, `${value}`);
  }
  if (!was || old.class !== props.class) {
    const classes = [...tag.split(".").slice(1), props.class || ""].join(" ").trim();
    if (classes || was) target.setAttribute("class", classes);
  }
  described.set(node, description);
  patch(target, children);
  return node;
}
