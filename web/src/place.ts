/** Its other keys say which project is open and what is in view. The history keeps those across a reload. */
interface Place {
  Site: string;
  Fragment: string;
  Framed: boolean;
  Title: string;
  Unsaved: boolean;
}

const site = () => location.href.split("#")[0];

/** The entry that the history should have, until it does. */
let unwritten: { kept: object; address: string; isNew: boolean } | undefined;
let retry: number | undefined;

/** Reports the place now, and after each new link or press of Back. */
export function watchPlace(visit: (json: string) => void) {
  const Framed = window.top !== window;
  const report = () => {
    unwritten = undefined;
    visit(JSON.stringify({ ...history.state, Site: site(), Fragment: location.hash.slice(1), Framed }));
  };
  addEventListener("popstate", report);
  report();
}

/** Browsers allow some hundred writes in ten seconds. Past that Safari and Firefox throw and Chrome does nothing, so this tries again. */
function writeHistory() {
  clearTimeout(retry);
  if (!unwritten) return;
  const { kept, address, isNew } = unwritten;
  const isWritten = () =>
    new URL(address).href === location.href && JSON.stringify(history.state) === JSON.stringify(kept);
  try {
    if (isNew) history.pushState(kept, "", address);
    else if (!isWritten()) history.replaceState(kept, "", address);
  } catch {
    // It stays unwritten.
  }
  if (isWritten()) unwritten = undefined;
  else retry = setTimeout(writeHistory, 1000);
}

const askFirst = (event: Event) => event.preventDefault();

export function setPlace(json: string, isNew: boolean) {
  const { Site, Framed, Fragment, Title, Unsaved, ...kept }: Place = JSON.parse(json);
  const address = `${site()}${Fragment && "#"}${Fragment}`;
  unwritten = { kept, address, isNew: isNew || unwritten?.isNew === true };
  writeHistory();
  document.title = Title === "Untitled" ? "Bayespad" : `${Title} · Bayespad`;
  if (Unsaved) addEventListener("beforeunload", askFirst);
  else removeEventListener("beforeunload", askFirst);
}
