// DOM helpers. They never parse markup, so a name cannot inject HTML.
export const $ = id => document.getElementById(id);

function initialiseElement(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element[name] = value;
    else element.setAttribute(name, value);
  }
  element.append(...children);
  return element;
}

export const createHtml = (tag, attributes = {}, ...children) => initialiseElement(document.createElement(tag), attributes, children);
export const createSvg = (tag, attributes = {}, ...children) => initialiseElement(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
export const toSentence = text => text[0].toUpperCase() + text.slice(1) + (text.endsWith(".") ? "" : ".");
export const formatPixels = length => `${length.toFixed(length < 1 ? 2 : length < 10 ? 1 : 0)} px`;

// Equal children are not replaced, so a redraw loses neither a click nor the focus.
export function updateChildren(element, children) {
  const current = element.childNodes;
  children.forEach((child, i) => current[i] ? child.isEqualNode(current[i]) || current[i].replaceWith(child) : element.append(child));
  while (current.length > children.length) element.lastChild.remove();
}

export const sleep = milliseconds => new Promise(resolve => setTimeout(resolve, milliseconds));

let toastTimer;
export function showToast(text) {
  Object.assign($("toast"), {textContent: text, hidden: false});
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => { $("toast").hidden = true; }, 2500 + 50 * text.length);
}
