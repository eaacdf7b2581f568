// Unlike a <style>, a constructed sheet is allowed by any Content-Security-Policy.
// It belongs to one document, so an element that moves to another needs it made again.

const sheets = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** Makes these texts the root's style sheets, shared with every other root in its document. */
export function adoptStyles(root: ShadowRoot, ...texts: string[]): void {
  const { ownerDocument } = root;
  const { defaultView } = ownerDocument;
  // A template's document has no window, and shows nothing.
  if (!defaultView) return;
  const known = sheets.get(ownerDocument) ?? new Map<string, CSSStyleSheet>();
  sheets.set(ownerDocument, known);
  root.adoptedStyleSheets = texts.map((text) => {
    let sheet = known.get(text);
    if (!sheet) {
      sheet = new defaultView.CSSStyleSheet();
      sheet.replaceSync(text);
      known.set(text, sheet);
    }
    return sheet;
  });
}
