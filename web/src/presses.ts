/** How many pixels the mouse may slip between a press and its release. */
const slip = 6;

/** Drops all but the first click of a double click that meets a button with data-once, whatever lies under the mouse by then. */
export function dropRepeatedClicks() {
  let isOnce = false;
  function drop(event: MouseEvent) {
    if (event.type === "mousedown") {
      const isOnButton = event.target instanceof Element && event.target.closest("[data-once]") !== null;
      isOnce = isOnButton || (isOnce && event.detail > 1);
    }
    if (!isOnce || event.detail < 2) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  for (const type of ["mousedown", "click", "dblclick"] as const)
    window.addEventListener(type, drop, { capture: true });
}

/**
 * Pressing a button ends the typing in a text box, which may redraw the page before the release.
 * Another control may then lie under the mouse, or none. The click belongs to the one that was pressed.
 */
export function followPresses(click: (handler: string) => void) {
  let pressed: { button: Element; handler: string; x: number; y: number } | undefined;
  const listen = (type: "mousedown" | "mouseup", handle: (event: MouseEvent) => void) =>
    window.addEventListener(type, handle, { capture: true });

  listen("mousedown", ({ target, button: which, clientX, clientY }) => {
    const button = target instanceof Element && which === 0 ? target.closest("button[data-on-click]") : null;
    const handler = button?.getAttribute("data-on-click");
    pressed = button && handler ? { button, handler, x: clientX, y: clientY } : undefined;
  });

  listen("mouseup", ({ target, clientX, clientY }) => {
    if (!pressed) return;
    const { button, handler, x, y } = pressed;
    pressed = undefined;
    const undisturbed = button.contains(target as Node) && button.getAttribute("data-on-click") === handler;
    if (undisturbed || Math.hypot(clientX - x, clientY - y) > slip) return;
    // The browser's own click follows at once, if it comes at all, and would go astray.
    const swallow = (event: Event) => event.stopImmediatePropagation();
    window.addEventListener("click", swallow, { capture: true });
    setTimeout(() => window.removeEventListener("click", swallow, { capture: true }));
    click(handler);
  });
}
