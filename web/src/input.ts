// The page reads a file for the worker, slice by slice. In Safari a worker of a page on disk cannot read one itself.

const sliceBytes = 4 << 20;

/** The worker's request for the slice at an offset. The answer goes to the port. */
export interface SliceWanted {
  offset: number;
  port: MessagePort;
}

/** In the page: sends a slice, which is empty past the end, or null if the file cannot be read. */
export async function sendSlice(file: Blob | null, { offset, port }: SliceWanted) {
  const slice = await file
    ?.slice(offset, offset + sliceBytes)
    .arrayBuffer()
    .catch(() => null);
  port.postMessage(slice ?? null, slice ? [slice] : []);
  port.close();
}

function askFor(offset: number) {
  const { port1, port2 } = new MessageChannel();
  self.postMessage({ offset, port: port2 } satisfies SliceWanted, { transfer: [port2] });
  return new Promise<ArrayBuffer | null>((resolve) => {
    port1.onmessage = ({ data }) => {
      port1.close();
      resolve(data);
    };
  });
}

/** In the worker: gives the slices of a file of some size. The page reads the next while the worker is busy with this one. */
export async function* slicesOf(size: number) {
  let next = size > 0 ? askFor(0) : undefined;
  for (let offset = sliceBytes; next; offset += sliceBytes) {
    const slice = await next;
    if (!slice?.byteLength) throw new Error("it was moved, changed or deleted after it was chosen. Choose it again");
    next = offset < size ? askFor(offset) : undefined;
    yield new Uint8Array(slice);
    slice.transfer(0); // This frees it now. A busy worker seldom collects its garbage.
  }
}
