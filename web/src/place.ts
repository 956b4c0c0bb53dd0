interface Place {
  Site: string;
  Fragment: string;
  Project: string;
  Tab: string;
  Title: string;
  Unsaved: boolean;
}

const site = () => location.href.split("#")[0];

/** Reports the place now, and after each new link or press of Back. */
export function watchPlace(visit: (json: string) => void) {
  const Framed = window.top !== window;
  const report = () =>
    visit(JSON.stringify({ ...history.state, Site: site(), Fragment: location.hash.slice(1), Framed }));
  addEventListener("popstate", report);
  report();
}

const askFirst = (event: Event) => event.preventDefault();

export function setPlace(json: string, isNew: boolean) {
  const { Fragment, Project, Tab, Title, Unsaved }: Place = JSON.parse(json);
  const address = `${site()}${Fragment && "#"}${Fragment}`;
  // Browsers limit how often history may be written, and Unsaved changes with every edit.
  if (isNew) history.pushState({ Project, Tab }, "", address);
  else if (address !== location.href || history.state?.Project !== Project || history.state?.Tab !== Tab) {
    history.replaceState({ Project, Tab }, "", address);
  }
  document.title = Title === "Untitled" ? "Bayespad" : `${Title} · Bayespad`;
  if (Unsaved) addEventListener("beforeunload", askFirst);
  else removeEventListener("beforeunload", askFirst);
}
