import { asset, cacheForOffline, compileProgram, hosted, wholePage } from "./assets.ts";
import { fillLongChoices } from "./choices.ts";
import * as course from "./course.ts";
import { carryOut, recordTabs } from "./early.ts";
import { listen } from "./events.ts";
import { chooseFile, download, watchFiles } from "./files.ts";
import { runGo } from "./go.ts";
import { handOver, takeOver } from "./handover.ts";
import { showLinkTitle } from "./linktitle.ts";
import { focus, patch, reveal } from "./patch.ts";
import { picture, rasterise } from "./pictures.ts";
import { setPlace, watchPlace } from "./place.ts";
import { showPreview } from "./preview.ts";
import { onTypesetterArrived, typesetNow } from "./prose.ts";
import { endFullScreen, fullScreen } from "./screen.ts";
import * as store from "./store.ts";
import { WorkerClient } from "./worker-client.ts";

/** What app/browser offers. Each call ends with the page showing the new state. */
interface Program {
  event(handler: string, json: string): boolean;
  visit(json: string): void;
  chosen(files: File[]): void;
  dropped(files: File[]): void;
  progress(share: number): void;
  /** Renders every component again. */
  redraw(): void;
  /** The options of a long select, as HTML. */
  options(handler: string): string;
  /** The whole page, rendered afresh. Tests hold the patched page against it. */
  render(): string;
}

/** Lets the browser take input and paint. The page is out of date until the program goes on, and says so. */
async function nextTask() {
  document.body.ariaBusy = "true";
  await new Promise((resolve) => setTimeout(resolve));
  document.body.ariaBusy = null;
}

async function main() {
  window.bayespadHasStarted = true;
  recordTabs();
  showLinkTitle();
  const previewed = showPreview();
  const module = await compileProgram();
  const worker = new WorkerClient(module);
  await runGo(module, {
    start(program: Program) {
      listen(program.event);
      fillLongChoices(program.options);
      watchFiles(program.chosen, program.dropped);
      onTypesetterArrived(program.redraw);
      worker.onProgress = program.progress;
      queueMicrotask(() => watchPlace(program.visit));
      previewed.then(carryOut);
      worker.quiet().then(cacheForOffline);
    },
    send: worker.send.bind(worker),
    restartWorker: worker.restart.bind(worker),
    fetchFullProgram: worker.fetchFullProgram.bind(worker),
    asset: async (name: string) => (await asset(name)).blob(),
    copy: async (text: string) => navigator.clipboard.writeText(text),
    after: (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds)),
    nextTask,
    handOver,
    takeOver,
    typeset: typesetNow,
    hosted,
    wholePage,
    course,
    picture,
    rasterise,
    store,
    setPlace,
    patch,
    focus,
    reveal,
    fullScreen,
    endFullScreen,
    chooseFile,
    download,
  });
}

main().catch((error: Error) => bayespadFailed(error.message));
