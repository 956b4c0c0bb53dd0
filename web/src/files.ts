const chooser = () => document.getElementById("file-chooser") as HTMLInputElement;

export function chooseFile(accept: string) {
  chooser().accept = accept;
  queueMicrotask(() => chooser().click()); // the program is still in the handler that asked
}

export function watchFiles(chosen: (file: File) => void, dropped: (file: File) => void) {
  chooser().addEventListener("change", () => {
    const file = chooser().files?.[0];
    chooser().value = ""; // so that choosing the same file again is a change
    if (file) chosen(file);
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
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    dropped(file);
  });
}

export function download(name: string, content: Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
