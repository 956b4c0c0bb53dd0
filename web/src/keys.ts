// A lecturer who has dragged a slider wants the next arrow key to turn the page. One who went there with Tab does not.
let cameByKeyboard = false;
addEventListener("pointerdown", () => (cameByKeyboard = false), { capture: true });
addEventListener("keydown", ({ key }) => (cameByKeyboard ||= key === "Tab"), { capture: true });

const usesArrows = "input[type=range], input[type=radio], select, [role=grid], [role=grid] *";
const usesSpace = "a, button, input, select, summary, .node";

function canScroll(element: Element, key: string) {
  const isSideways = key === "ArrowLeft" || key === "ArrowRight";
  const hidden = isSideways ? element.scrollWidth - element.clientWidth : element.scrollHeight - element.clientHeight;
  return hidden > 1 && element.getAttribute("tabindex") === "0";
}

/** Reports whether the keyboard has gone to a control that has its own use for this key. */
export function isClaimed({ key, target }: KeyboardEvent) {
  if (!(target instanceof Element)) return false;
  if (key === "Escape") return document.querySelector(":popover-open") !== null;
  if (!cameByKeyboard) return false;
  if (key === " ") return target.matches(usesSpace);
  return /^(Arrow|Home|End)/.test(key) && (target.matches(usesArrows) || canScroll(target, key));
}
