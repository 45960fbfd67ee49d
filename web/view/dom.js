// Text reaches the page through these, and so always as text.

export const $ = (id) => document.getElementById(id);

export function add(parent, tag, className = "", text = "") {
  const element = parent.appendChild(document.createElement(tag));
  if (className) element.className = className;
  element.textContent = text;
  return element;
}

export function setText(element, text = "") {
  if (element.textContent !== text) element.textContent = text;
}

export function setAttributes(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
}

export function setParagraphs(element, texts) {
  element.replaceChildren();
  for (const text of texts) add(element, "p", "", text);
}

export function setCard(id, heading, sum = "", why = "") {
  setText($(id).querySelector("h2"), heading);
  setText($(id).querySelector(".sum"), sum);
  setText($(id).querySelector(".why"), why.trim());
}

/** Makes a fieldset a row of radio buttons, one for each `{name, label}`. */
export function setChoices(fieldset, choices, chosen) {
  const key = JSON.stringify(choices.map(({ name, label }) => [name, label]));
  if (fieldset.dataset.key !== key) {
    fieldset.dataset.key = key;
    fieldset.replaceChildren();
    for (const { name, label } of choices) {
      const wrapper = add(fieldset, "label");
      const id = `${fieldset.id}-${name}`;
      Object.assign(add(wrapper, "input"), { type: "radio", name: fieldset.id, id, value: name });
      add(wrapper, "span", "", label);
    }
  }
  for (const input of fieldset.elements) input.checked = input.value === chosen;
}

/** Whether keys pressed in this element are typing. */
export const takesText = (element) => element.matches("textarea, select, input[type=text]");

export const isShortcut = (event) => event.altKey || event.ctrlKey || event.metaKey;

export const clamp = (number, low, high) => Math.max(low, Math.min(number, high));
