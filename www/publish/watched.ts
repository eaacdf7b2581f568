/** State that tells its watchers when it has changed. */
export class Watched {
  #renderers = new Set<() => void>();

  /** `render` runs now, and at every change until `signal` aborts. */
  onChange(render: () => void, signal?: AbortSignal): void {
    this.#renderers.add(render);
    signal?.addEventListener("abort", () => this.#renderers.delete(render));
    render();
  }

  /**
   * The same, but only when one of the values that `render` depends on differs.
   * `render` gets a signal that aborts when its work is outdated.
   */
  watch(values: () => unknown[], render: (outdated: AbortSignal) => void, signal?: AbortSignal): void {
    let last: unknown[] | undefined;
    let turn = new AbortController();
    signal?.addEventListener("abort", () => turn.abort());
    this.onChange(() => {
      const now = values();
      if (last?.length === now.length && last.every((value, index) => value === now[index])) return;
      last = now;
      turn.abort();
      turn = new AbortController();
      render(turn.signal);
    }, signal);
  }

  protected notify(): void {
    // A renderer may add or remove others. One that was just added has already run.
    for (const render of [...this.#renderers]) if (this.#renderers.has(render)) render();
  }

  close(): void {
    this.#renderers.clear();
  }
}
