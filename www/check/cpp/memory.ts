// Reads a running program's memory, whose buffer is replaced whenever it grows.

const decoder = new TextDecoder();

export class Memory {
  readonly #memory: () => WebAssembly.Memory;

  constructor(memory: () => WebAssembly.Memory) {
    this.#memory = memory;
  }

  bytes(address: number, length?: number): Uint8Array {
    const start = address >>> 0;
    return new Uint8Array(this.#memory().buffer).subarray(
      start,
      length === undefined ? length : start + length,
    );
  }

  integer(address: number): number {
    return new DataView(this.#memory().buffer).getInt32(address >>> 0, true);
  }

  /** Without a length, up to the first zero. */
  text(address: number, length = this.bytes(address).indexOf(0)): string {
    return decoder.decode(this.bytes(address, length));
  }
}
