import workerSource from "built:worker";
import { compileFullProgram } from "./assets.ts";
import { sendSlice } from "./input.ts";
import type { FromWorker, Reply } from "./messages.ts";
import { typesetWhenLoaded } from "./prose.ts";

// A blob: worker starts from file:// too, and inherits the page's security policy.
const script = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/** The page's end of the worker. One request is under way at a time. */
export class WorkerClient {
  onProgress = (_: number) => {};
  #worker: Worker;
  #pending?: { resolve(reply: Reply): void; reject(error: Error): void };
  #failure?: Error;
  #fetching?: AbortController;
  #input: Blob | null = null;
  #tasks = 0;
  #lastEnded = performance.now();

  constructor(private module: WebAssembly.Module) {
    this.#worker = this.#start();
  }

  #start(): Worker {
    const worker = new Worker(script);
    const fail = (reason: string) => {
      this.#failure = new Error(reason);
      this.#pending?.reject(this.#failure);
    };
    worker.onerror = (event) => fail(event.message || "the worker could not start");
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ("progress" in data) this.onProgress(data.progress);
      else if ("failure" in data) fail(data.failure);
      else if ("offset" in data) sendSlice(this.#input, data);
      else if ("markdown" in data) typesetWhenLoaded(data.markdown).then((html) => worker.postMessage({ html }));
      else this.#pending?.resolve(data);
    };
    worker.postMessage(this.module);
    return worker;
  }

  send(layout: boolean, body: Uint8Array, input: Blob | null): Promise<Reply> {
    return this.#busyWith(
      new Promise((resolve, reject) => {
        this.#pending = { resolve, reject };
        this.#input = input;
        if (this.#failure) reject(this.#failure);
        else this.#worker.postMessage({ layout, body, inputBytes: input?.size ?? 0 });
      }),
    );
  }

  #busyWith<T>(task: Promise<T>) {
    this.#tasks++;
    return task.finally(() => {
      this.#tasks--;
      this.#lastEnded = performance.now();
    });
  }

  /** Settles once the worker has had nothing to do for a second. Background work before that would slow the user's own. */
  async quiet() {
    do await new Promise((resolve) => setTimeout(resolve, 250));
    while (this.#tasks > 0 || performance.now() < this.#lastEnded + 1000);
  }

  /** Gets the module that every later worker runs. */
  async fetchFullProgram() {
    this.#fetching = new AbortController();
    let shown = 0;
    const compiled = compileFullProgram(this.#fetching.signal, (share) => {
      if (share < shown + 0.05) return; // each report redraws the page
      shown = share;
      this.onProgress(share);
    });
    this.module = await this.#busyWith(compiled);
  }

  restart() {
    this.#fetching?.abort(); // xz unpacks one stream at a time, so a stalled one would hold up the next
    this.#worker.terminate();
    this.#pending?.reject(new Error("cancelled"));
    this.#failure = undefined;
    this.#worker = this.#start();
  }
}
