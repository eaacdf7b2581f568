// HTML from templates. A value is text unless a template or `raw` made it.

class Markup {
  /** @param {string} text */
  constructor(text) {
    this.text = text;
  }

  toString() {
    return this.text;
  }
}

const ENTITIES = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };

/** @param {unknown} value @returns {string} */
function write(value) {
  if (value instanceof Markup) return value.text;
  if (Array.isArray(value)) return value.map(write).join("");
  if (value === undefined || value === false) return "";
  return String(value).replace(/[&<>"]/g, (mark) => ENTITIES[mark]);
}

/** @param {string} text */
export function raw(text) {
  return new Markup(text);
}

/** @param {TemplateStringsArray} parts @param {unknown[]} values */
export function html(parts, ...values) {
  return raw(String.raw({ raw: parts }, ...values.map(write)));
}
