import { useLayoutEffect, useRef } from "preact/hooks";

/** Acts once a new `value` is drawn, but not on the one that the component finds as it comes. */
export function useChange(value: unknown, act: () => unknown): void {
  const last = useRef(value);
  useLayoutEffect(() => {
    if (value !== last.current) act();
    last.current = value;
  });
}
