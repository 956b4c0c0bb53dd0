import { listen } from "./events.ts";
import { chooseFile, download, watchFiles } from "./files.ts";
import { runGo } from "./go.ts";
import { focus, patch, reveal } from "./patch.ts";
import { WorkerClient } from "./worker-client.ts";

/** What app/browser offers. Each call ends with the page showing the new state. */
interface Program {
  event(handler: string, json: string): boolean;
  chosen(file: File): void;
  dropped(file: File): void;
  progress(share: number): void;
}

async function main(wasmAddress: string) {
  const response = await fetch(wasmAddress);
  if (!response.ok) throw new Error(`${wasmAddress} answered ${response.status}`);
  // Not every static host knows the type that streaming compilation insists on.
  const typed = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
  const module = await WebAssembly.compileStreaming(typed);
  const worker = new WorkerClient(module);
  await runGo(module, {
    start(program: Program) {
      listen(program.event);
      watchFiles(program.chosen, program.dropped);
      worker.onProgress = program.progress;
    },
    send: worker.send.bind(worker),
    restartWorker: worker.restart.bind(worker),
    patch,
    focus,
    reveal,
    chooseFile,
    download,
  });
}

main(document.currentScript?.dataset.wasm ?? "").catch((error: Error) => {
  const message = document.createElement("p");
  message.className = "fatal";
  message.role = "alert";
  message.textContent = `Bayespad cannot run: ${error.message}. Reload the page to try again.`;
  document.body.append(message);
});
