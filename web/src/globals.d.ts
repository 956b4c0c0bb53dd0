// Go's own loader, taken from the Go installation when the site is built.
declare module "go:wasm_exec";

declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}

// The bundle of worker.ts, as text.
declare module "built:worker" {
  const source: string;
  export default source;
}

// Set by typesetter.ts, once that has run. It gives null for a text that is too intricate.
declare var bayespadTypesetter: ((markdown: string) => string | null) | undefined;

// Set by start.ts. It tells the visitor why the page cannot run.
declare var bayespadFailed: (reason: string) => void;

// Set by page.ts, so that start.ts knows that it has arrived.
declare var bayespadHasStarted: boolean | undefined;
