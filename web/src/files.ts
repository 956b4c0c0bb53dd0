const chooser = () => document.getElementById("file-chooser") as HTMLInputElement;

export function chooseFile(accept: string, several: boolean) {
  Object.assign(chooser(), { accept, multiple: several });
  queueMicrotask(() => chooser().click()); // the program is still in the handler that asked
}

export function watchFiles(chosen: (files: File[]) => void, dropped: (files: File[]) => void) {
  chooser().addEventListener("change", () => {
    const files = [...(chooser().files ?? [])];
    chooser().value = ""; // so that choosing the same file again is a change
    if (files.length > 0) chosen(files);
  });
  const showDropZone = (shown: boolean) => document.body.classList.toggle("dropping", shown);
  document.addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    showDropZone(true);
  });
  document.addEventListener("dragleave", (event) => showDropZone(event.relatedTarget !== null));
  document.addEventListener("drop", (event) => {
    showDropZone(false);
    const files = [...(event.dataTransfer?.files ?? [])];
    if (files.length === 0) return;
    event.preventDefault();
    dropped(files);
  });
}

export function download(name: string, content: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
