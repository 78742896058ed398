/**
 * An element. Strings among its children become text, never markup.
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {Partial<HTMLElementTagNameMap[Name]>} properties
 * @param {(Node | string)[]} children
 */
export function make(name, properties, ...children) {
  const element = Object.assign(document.createElement(name), properties);
  element.append(...children);
  return element;
}

/**
 * A button of a board, which acts on its `data-do` and `data-text`.
 * @param {Node | string} label
 * @param {string} move
 */
export function button(label, move, text = "", className = "") {
  const element = make("button", { type: "button", className }, label);
  element.dataset.do = move;
  element.dataset.text = text;
  return element;
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}
