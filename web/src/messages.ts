import type { SliceWanted } from "./input.ts";

export interface Request {
  layout: boolean;
  body: Uint8Array;
  /** The size of the file that comes with it. */
  inputBytes: number;
}

export interface Reply {
  body: Uint8Array;
  output: Blob;
}

export type ToWorker = WebAssembly.Module | Request | { html: string | null };

export type FromWorker = Reply | SliceWanted | { progress: number } | { failure: string } | { markdown: string };
