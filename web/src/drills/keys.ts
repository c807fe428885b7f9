import { useEffectEvent, useLayoutEffect } from "react";
import { flushSync } from "react-dom";

/** Calls `onKey` for each plain key pressed outside a form field. */
export function useKeys(onKey: (key: string, event: KeyboardEvent) => void): void {
  const listener = useEffectEvent((event: KeyboardEvent) => {
    const inField = event.target instanceof HTMLInputElement || event.target instanceof HTMLSelectElement;
    if (inField || event.ctrlKey || event.metaKey || event.altKey || event.repeat) return;
    // The next key may come before React would have drawn this one.
    flushSync(() => onKey(event.key, event));
  });
  useLayoutEffect(() => {
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}
