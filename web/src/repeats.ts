// One press, one action: a held Enter or a double tap must not go on to whatever the first press brought up.

const DOUBLE_TAP_MILLISECONDS = 500;
const FINGER_PIXELS = 30;

interface Press {
  control: Element;
  x: number;
  y: number;
  time: number;
}

function controlOf(target: EventTarget | null): Element | null {
  if (!(target instanceof Element)) return null;
  return target.closest("label") ?? target.closest("a, button, summary");
}

function isDoubleTap(first: Press, { clientX, clientY }: MouseEvent): boolean {
  const near = Math.hypot(clientX - first.x, clientY - first.y) < FINGER_PIXELS;
  return near && Date.now() - first.time < DOUBLE_TAP_MILLISECONDS;
}

const hasGone = ({ control, x, y }: Press): boolean => controlOf(document.elementFromPoint(x, y)) !== control;

export function ignoreRepeats(): void {
  let last: Press | undefined;
  let byTouch = false;
  let stray = false;
  const listen = <Type extends keyof WindowEventMap>(
    type: Type,
    listener: (event: WindowEventMap[Type]) => void,
  ): void => addEventListener(type, listener, { capture: true });

  listen("keydown", (event) => {
    if (event.repeat && event.key === "Enter") event.preventDefault();
    stray = false;
  });
  listen("pointerdown", (event) => {
    byTouch = event.pointerType === "touch";
  });
  listen("mousedown", (event) => {
    // Browsers count a mouse's clicks, but not all count taps. A key that stays put may be tapped twice.
    stray = last !== undefined && (byTouch ? isDoubleTap(last, event) : event.detail > 1) && hasGone(last);
    if (stray) return event.preventDefault();
    const control = controlOf(event.target);
    last = control ? { control, x: event.clientX, y: event.clientY, time: Date.now() } : undefined;
  });
  listen("click", (event) => {
    if (!stray) return;
    stray = false;
    event.preventDefault();
    event.stopPropagation();
  });
}
