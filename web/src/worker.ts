import { runGo } from "./go.ts";
import { slicesOf } from "./input.ts";
import { layOut } from "./layout.ts";
import type { FromWorker, Request, ToWorker } from "./messages.ts";

const post = (message: FromWorker) => self.postMessage(message);

let deliver = (_: Request) => {};
const expect = () => new Promise<Request>((resolve) => (deliver = resolve));
let inbox = expect();
let input = slicesOf(0);
let output: Blob[] = [];
let deliverHTML = (_: string | null) => {};

/** What app/browser calls in the worker. */
const glue = {
  async next() {
    const request = await inbox;
    inbox = expect();
    input = slicesOf(request.inputBytes);
    return request.body;
  },
  read: async () => (await input.next()).value,
  write: (bytes: Uint8Array<ArrayBuffer>) => output.push(new Blob([bytes])),
  decoder(encoding: string) {
    try {
      const decoder = new TextDecoder(encoding);
      return (bytes: Uint8Array, more: boolean) => decoder.decode(bytes, { stream: more });
    } catch {
      return null; // there is no such encoding
    }
  },
  /** The page holds the typesetter, since the single file's policy lets a worker load no script. */
  typeset(markdown: string) {
    post({ markdown });
    return new Promise<string | null>((resolve) => (deliverHTML = resolve));
  },
  progress: (share: number) => post({ progress: share }),
  reply(body: Uint8Array) {
    post({ body, output: new Blob(output) });
    input = slicesOf(0);
    output = [];
  },
};

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  if ("html" in data) deliverHTML(data.html);
  else if (!("body" in data)) runGo(data, glue).catch((error: Error) => post({ failure: error.message }));
  else if (!data.layout) deliver(data);
  else glue.reply(new TextEncoder().encode(JSON.stringify(layOut(JSON.parse(new TextDecoder().decode(data.body))))));
};
