// The version of the stores. Each document in them carries its own format version.
const version = 1;

interface Summary {
  id: string;
  title: string;
  /** Format 1 stored neither of these. */
  role?: string;
  remark?: string;
  revision: number;
  updated: number;
}

interface StoredFile {
  id: string;
  /** Plain bytes only where the browser stores no Blob. */
  blob: Blob | ArrayBuffer;
}

type Project = Omit<Summary, "updated"> & { document: string; files: StoredFile[] };

const result = <T>(request: IDBRequest<T>) =>
  new Promise<T>((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

// Summaries stand apart so that listing is quick, and files so that an edit does not write them again.
const names = ["summaries", "documents", "files"] as const;
type Stores = Record<(typeof names)[number], IDBObjectStore>;

let connection: Promise<IDBDatabase> | undefined;

async function connect() {
  const request = indexedDB.open("bayespad", version);
  request.onupgradeneeded = () => {
    for (const name of names) request.result.createObjectStore(name);
  };
  const database = await result(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    connection = undefined;
  };
  return database;
}

/** Runs work as one transaction, and settles once that is on disk. */
async function transact<T>(mode: IDBTransactionMode, work: (stores: Stores) => Promise<T>): Promise<T> {
  connection ??= connect();
  const transaction = (await connection).transaction(names, mode);
  const committed = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => {
      const { name, message } = transaction.error ?? { name: "", message: "the write was stopped" };
      reject(new Error(name === "QuotaExceededError" ? "its storage is full" : message, { cause: name }));
    };
  });
  const stores = Object.fromEntries(names.map((name) => [name, transaction.objectStore(name)])) as Stores;
  const [value] = await Promise.all([work(stores), committed]);
  return value;
}

const filesOf = (project: string) => IDBKeyRange.bound([project], [project, []]);

const dated = (summary: Summary) => ({
  role: "",
  remark: "",
  ...summary,
  when: new Date(summary.updated).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" }),
});

// Two saves within a millisecond must still keep their order.
let lastSaved = 0;

const asBytes = async ({ id, blob }: StoredFile) => ({ id, blob: await new Blob([blob]).arrayBuffer() });
const asBlob = ({ id, blob }: StoredFile) => ({ id, blob: blob instanceof Blob ? blob : new Blob([blob]) });

function isInForeignFrame() {
  try {
    return window.top?.location.origin !== location.origin;
  } catch {
    return true;
  }
}

/**
 * WebKit, which every browser on iOS uses, keeps the storage of a frame from another origin only in memory. Chromium does so for a
 * credentialless frame. Writes succeed there, so no trial can tell.
 */
export const isFleeting = () =>
  (navigator.vendor.startsWith("Apple") && isInForeignFrame()) || Reflect.get(window, "credentialless") === true;

let hasAskedToPersist = false;

/** Asks the browser not to clear the storage when its disk runs short. Saving goes on whatever it answers. */
function askToPersist() {
  // Firefox puts the question to the user, and would leave the full screen of a lecture for it.
  if (hasAskedToPersist || document.fullscreenElement) return;
  hasAskedToPersist = true;
  navigator.storage?.persist().catch(() => {});
}

/** Resolves to false, and writes nothing, if another tab has saved the project since this one read it. */
export async function save(project: Project) {
  const isSaved = await write(project).catch(async (error: Error) => {
    // A private window of Safari refuses a Blob, with an error that has no name of its own.
    if (error.cause !== "UnknownError") throw error;
    return write({ ...project, files: await Promise.all(project.files.map(asBytes)) });
  });
  askToPersist();
  return isSaved;
}

const write = ({ id, title, role, remark, revision, document, files }: Project) =>
  transact("readwrite", async (stores) => {
    const [old, keys] = await Promise.all([
      result<Summary | undefined>(stores.summaries.get(id)),
      result(stores.files.getAllKeys(filesOf(id))),
    ]);
    if (old && old.revision !== revision) return false;
    const held = (keys as [string, string][]).map(([, file]) => file);
    for (const file of files) if (!held.includes(file.id)) stores.files.put(file, [id, file.id]);
    for (const file of held) if (!files.some((kept) => kept.id === file)) stores.files.delete([id, file]);
    stores.documents.put(document, id);
    lastSaved = Math.max(Date.now(), lastSaved + 1);
    stores.summaries.put({ id, title, role, remark, revision: revision + 1, updated: lastSaved }, id);
    return true;
  });

export const load = (id: string) =>
  transact("readonly", async (stores) => {
    const [summary, document, files] = await Promise.all([
      result<Summary | undefined>(stores.summaries.get(id)),
      result<string>(stores.documents.get(id)),
      result<StoredFile[]>(stores.files.getAll(filesOf(id))),
    ]);
    return summary && { ...dated(summary), document, files: files.map(asBlob) };
  });

export const list = () =>
  transact("readonly", async ({ summaries }) =>
    (await result<Summary[]>(summaries.getAll())).sort((a, b) => b.updated - a.updated).map(dated),
  );

export const remove = (id: string) =>
  transact("readwrite", async (stores) => {
    setUnfinished(id, false);
    stores.summaries.delete(id);
    stores.documents.delete(id);
    stores.files.delete(filesOf(id));
  });

// These marks are in localStorage, which unlike IndexedDB is written before the page goes on.
const markOf = (id: string) => `bayespad-unfinished-${id}`;

/** Where storage is denied or full, the page does without the marks. */
function withMarks<T>(use: (marks: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

export const setUnfinished = (id: string, unfinished: boolean) =>
  withMarks((marks) => (unfinished ? marks.setItem(markOf(id), "yes") : marks.removeItem(markOf(id))));

export const isUnfinished = (id: string) => Boolean(withMarks((marks) => marks.getItem(markOf(id))));
