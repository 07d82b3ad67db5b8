// Buttons and form fields.

/** @import { IconName } from "../art/icons.js" */
/** @import { Child } from "../lib/dom.js" */
import { icon } from "../art/index.js";
import { h } from "../lib/dom.js";

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {{icon?: IconName, class?: string | false, [attribute: string]: unknown}} [options]
 */
export function button(label, onclick, { icon: name, class: kind, ...attributes } = {}) {
  const props = {
    type: "button",
    class: ["button", kind],
    onclick: () => onclick(),
    ...attributes,
  };
  return h("button", props, name && icon(name), label);
}

/**
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {object} [attributes]
 */
export function iconButton(name, label, onclick, attributes) {
  const named = { "aria-label": label, title: label, "data-key": name };
  return button(null, onclick, { icon: name, class: "icon-only", ...named, ...attributes });
}

/** @param {string} label @param {Child} control */
export function field(label, control) {
  return h("label", { class: "field" }, h("span", { class: "field-name" }, label), control);
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} change */
export function checkbox(label, checked, change) {
  /** @param {Event} event */
  const onchange = (event) => change(/** @type {HTMLInputElement} */ (event.target).checked);
  return h("label", { class: "tick" }, h("input", { type: "checkbox", checked, onchange }), label);
}

/** @param {Event} event */
export function valueIn(event) {
  return /** @type {HTMLInputElement} */ (event.target).value;
}

/** @typedef {[value: string, label: string, group?: string][]} Options */

/** @param {Options} options */
export function inGroups(options) {
  const names = [...new Set(options.map(([, , group]) => group))];
  return names.map((name) => ({ name, members: options.filter(([, , group]) => group === name) }));
}

/**
 * @param {Options} options
 * @param {string} chosen
 * @param {(value: string) => void} choose
 * @param {object} [attributes]
 */
export function dropdown(options, chosen, choose, attributes) {
  return h(
    "select",
    { onchange: (/** @type {Event} */ event) => choose(valueIn(event)), ...attributes },
    inGroups(options).map(({ name, members }) => {
      const items = members.map(([value, label]) =>
        h("option", { value, selected: value === chosen }, label),
      );
      return name ? h("optgroup", { label: name }, items) : items;
    }),
  );
}

/**
 * A row of radio buttons.
 * @param {{name: string, legend: string, options: Options, chosen: string, choose(value: string):
 *   void}} choice
 */
export function segments({ name, legend, options, chosen, choose }) {
  const radios = options.map(([value, label]) => {
    const checked = value === chosen;
    const input = h("input", {
      type: "radio",
      name,
      value,
      checked,
      onchange: () => choose(value),
    });
    return h("label", null, input, h("span", null, label));
  });
  return h(
    "fieldset",
    { class: "field" },
    h("legend", { class: "field-name" }, legend),
    h("div", { class: "segments" }, radios),
  );
}

/**
 * A form that is handled in the page.
 * @param {string} kind
 * @param {(form: HTMLFormElement) => unknown} submit
 * @param {Child[]} children
 */
export function form(kind, submit, ...children) {
  /** @param {Event} event */
  const onsubmit = (event) => {
    event.preventDefault();
    submit(/** @type {HTMLFormElement} */ (event.currentTarget));
  };
  return h("form", { class: kind, onsubmit }, children);
}
