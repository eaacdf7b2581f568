// What a phone's first screen must be like.
import assert from "node:assert/strict";

export const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true };
const MOST_CONTROLS = 16;
const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex='0']";

/** The names of the controls of which any part is on the screen, those inside the player too. */
export const controlsInView = (page) =>
  page
    .locator(CONTROLS)
    .filter({ visible: true })
    .evaluateAll((all) =>
      all
        .filter((it) => it.getBoundingClientRect().top < innerHeight)
        .map((it) => it.ariaLabel ?? it.textContent),
    );

export async function assertWhole(page, parts, name) {
  for (const part of parts) {
    const { y, height } = await page.locator(`stepstones-player ${part}`).boundingBox();
    assert.ok(y >= 0 && y + height <= page.viewportSize().height, `${name}: ${part} ends at ${y + height}`);
  }
}

export async function assertCalm(page, name) {
  const controls = await controlsInView(page);
  assert.ok(controls.length <= MOST_CONTROLS, `${name}: ${controls.join(" | ")}`);
  await assertWhole(page, ["canvas", ".caption", ".play"], name);
}
