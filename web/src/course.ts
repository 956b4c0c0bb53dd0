// What a SCORM 1.2 package needs of the browser. app/feature/scorm decides what is said to the course system.

type API = Record<string, (...values: string[]) => unknown>;

/** Where storage or another site's window is out of reach, the page does without. */
function tried<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const packaged = () => document.getElementById("packaged")?.textContent ?? "";

/** A window and those around it, the nearest first. Even another site's window tells its parent. */
function outwards(from: Window | null): Window[] {
  if (!from) return [];
  return from.parent === from ? [from] : [from, ...outwards(from.parent)];
}

// Moodle sets the first of these once its page has been hidden or asked to close, and may leave it set. Totara has the second.
// Every commit then goes by sendBeacon, and is reported as a success whatever becomes of it.
const beaconFlags = ["mod_scorm_is_window_closing", "mod_scorm_useBeaconAPI"] as const;

type System = Window & { API: API } & Partial<Record<(typeof beaconFlags)[number], boolean>>;

let isLeaving = false;

/** Makes the system wait for its server's answer, unless the page is leaving, when browsers forbid that. */
function commit(system: System, api: API) {
  const flags = beaconFlags.filter((flag) => tried(() => flag in system));
  const lowered = isLeaving ? [] : flags.filter((flag) => system[flag]);
  for (const flag of lowered) system[flag] = false;
  const result = tried(() => api.LMSCommit?.(""));
  for (const flag of lowered) system[flag] = true;
  // No beacon arrives from a browser that is offline. Other systems may be made to work so.
  return flags.length > 0 && !navigator.onLine ? "false" : result;
}

/** Looks in the frames around the page, and then around the window that opened them. */
export function findSystem() {
  const around = [...outwards(window), ...outwards(window.top?.opener)] as System[];
  const system = around.find((candidate) => tried(() => candidate.API.LMSInitialize));
  if (!system) return undefined;
  const api = system.API;
  // Some systems answer with a boolean or a number, and one whose window has closed may throw.
  return (name: string, ...values: string[]) =>
    String(tried(() => (name === "LMSCommit" ? commit(system, api) : api[name]?.(...values))) ?? "");
}

// Unlike IndexedDB, localStorage is written before a closing page goes.
const spareKey = (name: string) => `bayespad-spare-${name}`;

export const spare = (name: string) => tried(() => localStorage.getItem(spareKey(name))) ?? "";

export function setSpare(name: string, text: string) {
  tried(() => localStorage.setItem(spareKey(name), text));
  return spare(name) === text;
}

export function onLeaving(save: (isClosing: boolean) => boolean) {
  const leave = (isClosing: boolean) => {
    isLeaving = true;
    const isAtRisk = save(isClosing);
    isLeaving = false;
    return isAtRisk;
  };
  document.addEventListener("visibilitychange", () => leave(false));
  addEventListener("beforeunload", (event) => {
    if (leave(false)) event.preventDefault();
  });
  // A page that the browser keeps for Back may go on with its session.
  addEventListener("pagehide", (event) => leave(!event.persisted));
}
