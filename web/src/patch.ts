import { Idiomorph } from "idiomorph";

let patching = false;

/** Removing a focused element fires events, which the program cannot take in mid-render. */
export const isPatching = () => patching;

let afterPatch = (_: Element) => {};

export function onPatched(callback: (element: Element) => void) {
  afterPatch = callback;
}

/** Where a patch removes or disables the focused control, the focus goes to what held it. */
function keepFocus() {
  const lineage: HTMLElement[] = [];
  for (let at = document.activeElement; at; at = at.parentElement) {
    lineage.push(at as HTMLElement);
  }
  setTimeout(() => {
    if (lineage[0]?.isConnected && !lineage[0].matches(":disabled")) return;
    const lost = document.activeElement === document.body || document.activeElement?.matches(":disabled");
    const heir = lineage.find((element) => element.isConnected && !element.matches(":disabled"));
    if (!lost || !heir || heir === document.body) return;
    if (heir.tabIndex < 0) heir.tabIndex = -1;
    heir.focus({ preventScroll: true });
  });
}

export function patch(id: string, html: string) {
  const target = document.getElementById(id);
  if (!target) return;
  // Outside an <svg>, the parser would take SVG elements for unknown HTML ones.
  const inSvg = target instanceof SVGElement && target.ownerSVGElement !== null;
  const template = document.createElement("template");
  template.innerHTML = inSvg ? `<svg>${html}</svg>` : html;
  const next = (inSvg ? template.content.firstElementChild : template.content)?.firstElementChild;
  if (!next) return;
  if (target.contains(document.activeElement)) keepFocus();
  patching = true;
  try {
    Idiomorph.morph(target, document.adoptNode(next), {
      callbacks: {
        beforeNodeMorphed: (_, node) => !(node instanceof Element && node.hasAttribute("data-keep")),
        beforeAttributeUpdated: (name, element, change) =>
          name !== "open" && // the browser opens dialogs and details
          !(name === "tabindex" && change === "remove" && element === document.activeElement),
        beforeNodeRemoved(node) {
          if (node instanceof HTMLDialogElement) node.close(); // gives the focus back to what opened it
          return true;
        },
      },
    });
    target.querySelector<HTMLDialogElement>(":scope > dialog:not([open])")?.showModal();
  } finally {
    patching = false;
  }
  afterPatch(document.getElementById(id) ?? target);
}

/** Waits for the render that follows the current command. */
function onceShown(id: string, act: (element: HTMLElement) => void, frames = 30) {
  queueMicrotask(() => {
    const element = document.getElementById(id);
    if (element) act(element);
    else if (frames > 0) requestAnimationFrame(() => onceShown(id, act, frames - 1));
  });
}

export function focus(id: string) {
  onceShown(id, (element) => {
    element.focus({ preventScroll: element.closest("[data-surface]") !== null });
    if (element instanceof HTMLInputElement) element.select();
  });
}

/** Scrolls the nearest scrolling ancestor to the element, and leaves the page where it is. */
export function reveal(id: string) {
  onceShown(id, (element) => {
    const scroller = element.closest(".grid, .panel, dialog");
    if (!scroller) return;
    const inner = element.getBoundingClientRect();
    const outer = scroller.getBoundingClientRect();
    // A tall element is shown from its start, with a little of what leads to it.
    const down = Math.min(inner.bottom - outer.bottom + 16, inner.top - outer.top - outer.height / 4);
    if (inner.top < outer.top) scroller.scrollTop += inner.top - outer.top - 16;
    else if (down > 0) scroller.scrollTop += down;
  });
}
