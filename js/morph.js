// Brings the DOM up to date with a new drawing, and leaves alone what the player has typed or opened.
const FIELDS = "input, select, textarea";
const TYPED = "textarea, input:not([type=checkbox], [type=radio], [type=button], [type=submit], [type=file])";

const callbacks = {
  // Equal parts are skipped, unless they hold a field: markup says nothing of its live value.
  beforeNodeMorphed(old, fresh) {
    // A new `data-reset` replaces even the text of the field that has the focus.
    if (old.dataset?.reset !== fresh.dataset?.reset && "value" in old) old.value = fresh.value;
    if (!old.isEqualNode(fresh)) return true;
    return old instanceof Element && (old.matches(FIELDS) || old.querySelector(FIELDS) !== null);
  },
  beforeAttributeUpdated(name, element) {
    if (name === "open") return !element.matches("details, dialog[open]");
    if (name !== "value") return true;
    return !(element.id === "paste" || (element === document.activeElement && element.matches(TYPED)));
  },
};

// Given text, idiomorph would make two new documents each time, and those linger until a full collection.
const template = document.createElement("template");

export function morph(element, html) {
  template.innerHTML = html;
  window.Idiomorph.morph(element, template.content, { morphStyle: "innerHTML", callbacks });
}

/**
 * Make the calls that ui/patches.py has listed. They are batched here, since each call from Python is slow.
 * False, with nothing changed, if something else has altered the page.
 */
export function patch(root, json) {
  const patches = JSON.parse(json);
  const targets = patches.map(([path]) => path.reduce((parent, index) => parent?.children[index], root));
  if (patches.some(([path, name], n) => path.length && targets[n]?.localName !== name)) return false;
  // Removing the focused element forces a layout. Blurring it before anything has changed makes that free.
  const focused = document.activeElement;
  if (patches.some(([, , method], n) => method === "remove" && targets[n].contains(focused))) focused.blur();
  patches.forEach(([, , method, values], n) => targets[n][method](...values));
  return true;
}
