// A frame on another site shares neither storage nor a BroadcastChannel with a tab that it opens, but each has the other's window.
// The tab says "ready". The frame says "wait", and then sends the file, or null.

/** As a target, this is the sender's own origin. No page of any other gets the message. */
const ownOrigin = "/";

const isFrom = (other: Window, event: MessageEvent) => event.source === other && event.origin === location.origin;

/** Opens a tab, and answers it with the file that give gets. */
export function handOver(address: string) {
  let give!: (file: Blob | null) => void;
  const given = new Promise<Blob | null>((resolve) => {
    give = resolve;
  });
  async function answer() {
    await Promise.resolve(); // the program is still in the handler that asked
    // There is no window either where the course page has a Cross-Origin-Opener-Policy.
    const tab = window.open(address, "_blank");
    if (!tab) throw new Error("the browser did not allow that");
    const listening = new AbortController();
    await new Promise<void>((ready) => {
      const take = (event: MessageEvent) => isFrom(tab, event) && event.data === "ready" && ready();
      addEventListener("message", take, { signal: listening.signal });
    });
    listening.abort();
    tab.postMessage("wait", ownOrigin);
    tab.postMessage(await given, ownOrigin);
  }
  return { give, done: answer() };
}

/** Asks the page that opened this tab for its file. */
export async function takeOver() {
  const frame: Window | null = window.opener;
  if (!frame || frame.closed) throw new Error("no page has any for this tab");
  const listening = new AbortController();
  const file = new Promise<Blob>((resolve, reject) => {
    const patience = setTimeout(() => reject(new Error("the course page did not answer")), 15_000);
    const take = (event: MessageEvent) => {
      if (!isFrom(frame, event)) return;
      clearTimeout(patience);
      if (event.data instanceof Blob) resolve(event.data);
      else if (event.data !== "wait") reject(new Error("the course page could not send it"));
    };
    addEventListener("message", take, { signal: listening.signal });
  });
  frame.postMessage("ready", ownOrigin);
  return file.finally(() => {
    listening.abort();
    window.opener = null;
  });
}
