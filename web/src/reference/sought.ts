import type { HTMLAttributes, Ref } from "react";

function goTo(element: HTMLElement | null): void {
  element?.focus({ preventScroll: true });
  element?.scrollIntoView({ block: "center" });
}

/** The properties of the one element that a link asked for: it is marked, and the page opens at it. */
export function soughtIf<Element extends HTMLElement>(
  sought: boolean,
): HTMLAttributes<Element> & { ref?: Ref<Element> } {
  return sought ? { ref: goTo, tabIndex: -1, "aria-current": "true" } : {};
}
