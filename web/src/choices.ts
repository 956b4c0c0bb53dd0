// A select with very many options comes with only the chosen one. It gets the rest for as long as it is in use.

const isLong = (node: unknown): node is HTMLSelectElement =>
  node instanceof HTMLSelectElement && node.hasAttribute("data-on-options");

let inUse: HTMLSelectElement | undefined;

/** Fills a long select just before the browser shows or steps through its options. */
export function fillLongChoices(optionsOf: (handler: string) => string) {
  const fill = ({ target }: Event) => {
    if (!isLong(target) || target === inUse) return;
    const options = optionsOf(target.getAttribute("data-on-options") ?? "");
    if (options === "") return;
    target.innerHTML = options;
    inUse = target;
  };
  for (const type of ["pointerdown", "keydown"]) addEventListener(type, fill, { capture: true });
  // The focus also comes back in the middle of a patch, when the program cannot answer.
  addEventListener("focusin", (event) => queueMicrotask(() => fill(event)), { capture: true });
  for (const type of ["change", "focusout"]) addEventListener(type, () => (inUse = undefined), { capture: true });
}

/** Reports whether a patch must leave a select alone, since its menu may be open. Otherwise it empties a long one in one step. */
export function keepsLongChoice(old: Node, next: Node): boolean {
  if (!isLong(old)) return false;
  if (old === inUse && isLong(next) && next.value === old.value && next.ariaLabel === old.ariaLabel) return true;
  if (old === inUse) inUse = undefined;
  if (old.length > 1) old.replaceChildren();
  return false;
}
