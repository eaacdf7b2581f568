import { button, usePlayground } from "../input/page.mjs";

export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

/** Gives `edit(test, fragment, options)`: a page whose picture editor is open. */
export function useEditor() {
  const visit = usePlayground();
  return async (...visiting) => {
    const page = await visit(...visiting);
    await button(page, /^(Edit picture|그림 편집)$/).click();
    await page.locator(".edit-surface:focus").waitFor();
    return page;
  };
}

export const slider = (page, name) => page.getByRole("slider", { name, exact: true });
export const field = (page, name) => page.getByRole("textbox", { name, exact: true });
export const focused = (page) => page.evaluate(() => document.activeElement.ariaLabel);

export async function middle(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Moves a finger as the browser sees one, so that it may scroll the page. */
export async function swipe(page, { x, y }, across, down) {
  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let part = 1; part <= 8; part++)
    await touch("touchMove", { x: x + (across * part) / 8, y: y + (down * part) / 8 });
  await touch("touchEnd");
}
