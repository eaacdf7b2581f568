// Classic scripts on demand, which a page opened from disk can load too.

const loaded = new Map<string, unknown>();

/** What the script at `src` offers. It is fetched once, or again after a failure. */
export async function load<Offer>(src: string): Promise<Offer> {
  if (!loaded.has(src)) {
    const script = document.createElement("script");
    await new Promise((onload, onerror) =>
      document.head.append(Object.assign(script, { src, onload, onerror })),
    );
    loaded.set(src, Reflect.get(script, "offer"));
  }
  return loaded.get(src) as Offer;
}

/** Hands a value to the `load` that asked for the running script. */
export function offer(value: unknown): void {
  Object.assign(document.currentScript ?? {}, { offer: value });
}
