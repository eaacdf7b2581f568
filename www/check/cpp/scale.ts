// Finds about the most memory that a run has held at once.

/** What a program shows of its memory. */
interface Gauges {
  memory: WebAssembly.Memory;
  /** The most that `new` has had out since the call began. */
  mostHeld(): number;
  __stack_pointer: WebAssembly.Global;
}

export class Scale {
  readonly #gauges: Gauges;
  #before: { size: number; stack: number } | undefined;
  #stackBytes = 0;
  #grownBytes = 0;

  constructor(gauges: Gauges) {
    this.#gauges = gauges;
  }

  /** What `malloc` gives shows only as the memory grows. */
  get heldBytes(): number {
    return this.#stackBytes + Math.max(this.#gauges.mostHeld(), this.#grownBytes);
  }

  tare(): void {
    const { memory, __stack_pointer } = this.#gauges;
    this.#before = { size: memory.buffer.byteLength, stack: __stack_pointer.value };
  }

  /** An array such as `bool used[k]` is on the stack, and only for a while. */
  look(): void {
    if (!this.#before) return;
    const { memory, __stack_pointer } = this.#gauges;
    this.#stackBytes = Math.max(this.#stackBytes, this.#before.stack - __stack_pointer.value);
    this.#grownBytes = memory.buffer.byteLength - this.#before.size;
  }
}
