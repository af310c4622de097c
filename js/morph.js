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
 * Get ready the calls that ui/patches.py has listed, and return a function that makes them. They are batched here,
 * since each call from Python is slow. Returns nothing if something else has altered the page.
 */
export function preparePatches(root, json) {
  const patches = JSON.parse(json);
  const targets = patches.map(([path]) => path.reduce((parent, index) => parent?.children[index], root));
  if (patches.some(([path, name], n) => path.length && targets[n]?.localName !== name)) return;
  const calls = patches.map(([, , method, values], n) =>
    method === "insertAdjacentHTML" ? prepareInsertion(targets[n], ...values) : () => targets[n][method](...values));
  const removed = targets.filter((_, n) => patches[n][2] === "remove");
  return () => {
    // Removing the focused element forces a layout. Blurring it before anything has changed makes that free.
    const focused = document.activeElement;
    if (removed.some((element) => element.contains(focused))) focused.blur();
    calls.forEach((call) => call());
  };
}

const range = document.createRange();

function prepareInsertion(target, where, html) {
  const isInside = where === "beforeend";
  range.selectNodeContents(isInside ? target : target.parentNode); // so that the parser knows if this is SVG
  const nodes = range.createContextualFragment(html);
  range.selectNodeContents(template); // or the range would keep that element alive, and follow its changes
  return isInside ? () => target.append(nodes) : () => target.before(nodes);
}
