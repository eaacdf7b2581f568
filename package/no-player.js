// "stepstones/player" in Node. A server has no element to define, but must be able to import a page's code.
export {};
