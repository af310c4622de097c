// Patches the DOM to match new HTML, and leaves alone what the player has typed or opened.
const FIELDS = "input, select, textarea";
const TYPED = "textarea, input:not([type=checkbox], [type=radio], [type=button], [type=submit], [type=file])";

const callbacks = {
  // Most of a table is unchanged by a move. Equal markup says nothing of a field's live value, though.
  beforeNodeMorphed(old, fresh) {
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
