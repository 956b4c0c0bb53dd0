/** Which control an element is. The patcher reuses elements, so one may become another control. */
const controlOf = (element: Element) => element.getAttribute("data-on-click") ?? element.getAttribute("data-on-input");

const elementOf = (control: string) =>
  document.querySelector<HTMLElement>(`[data-on-click="${control}"], [data-on-input="${control}"]`);

/** A switch may change its label, and is the same control still. */
const isSwitch = (element: Element) => element.matches("[aria-expanded], [aria-pressed]");

/**
 * Notes the focus before a patch, and returns what to call after it. The focus stays with its
 * control. Where that is gone or disabled, it goes to what held it, and never to another control.
 */
export function keepFocus() {
  const focused = document.activeElement as HTMLElement;
  const control = controlOf(focused);
  const wasSwitch = isSwitch(focused);
  const holders: HTMLElement[] = [];
  for (let at = focused.parentElement; at; at = at.parentElement) holders.push(at);

  return () => {
    const isSame = () => focused.isConnected && controlOf(focused) === control;
    if (!isSame()) {
      const moved = control && elementOf(control);
      if (moved) return moved.focus({ preventScroll: true });
      if (focused.isConnected && wasSwitch && isSwitch(focused)) return;
      focused.blur();
      // The program is in mid-render, and cannot take an event yet.
      queueMicrotask(() => document.getElementById("app")?.dispatchEvent(new Event("focusremoved")));
    }
    // A command may be about to move the focus itself, so wait for that.
    setTimeout(() => {
      if (isSame() && !focused.matches(":disabled")) return;
      const lost = document.activeElement === document.body || document.activeElement?.matches(":disabled");
      const heir = holders.find((holder) => holder.isConnected);
      if (!lost || !heir || heir === document.body) return;
      if (heir.tabIndex < 0) heir.tabIndex = -1;
      heir.focus({ preventScroll: true });
    });
  };
}
