/** Calls `redraw` whenever a zoom or another screen changes `devicePixelRatio`, until `signal` aborts. */
export function onDensityChange(redraw: () => void, signal?: AbortSignal): void {
  // A query holds one ratio, so each change needs a new one.
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener(
    "change",
    () => {
      onDensityChange(redraw, signal);
      redraw();
    },
    { once: true, signal },
  );
}
