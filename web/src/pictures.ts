const styled =
  "fill fill-opacity opacity stroke stroke-width stroke-dasharray stroke-linecap stroke-linejoin font-size font-weight text-anchor";

/** Copies an SVG element as a file that needs no style sheet, in the light theme. */
export async function picture(id: string): Promise<Blob> {
  const shown = document.getElementById(id) as unknown as SVGSVGElement;
  const copy = shown.cloneNode(true) as SVGSVGElement;
  const copies = copy.querySelectorAll("*");
  shown.classList.add("light");
  for (const [i, element] of shown.querySelectorAll("*").entries()) {
    const style = getComputedStyle(element);
    for (const name of styled.split(" ")) copies[i]?.setAttribute(name, style.getPropertyValue(name));
  }
  shown.classList.remove("light");
  copy.setAttribute("font-family", "Inter, Helvetica, Arial, sans-serif");
  copy.setAttribute("width", `${shown.viewBox.baseVal.width}`);
  copy.setAttribute("height", `${shown.viewBox.baseVal.height}`);
  return new Blob([new XMLSerializer().serializeToString(copy)]);
}

/** Draws an SVG file as PNG on white, at three times its size or as large as a canvas may be. */
export async function rasterise(svg: Blob): Promise<Blob> {
  const image = new Image();
  image.src = URL.createObjectURL(new Blob([svg], { type: "image/svg+xml" }));
  await image.decode().finally(() => URL.revokeObjectURL(image.src));
  const scale = Math.min(3, 4096 / Math.max(image.width, image.height));
  const canvas = new OffscreenCanvas(Math.ceil(image.width * scale), Math.ceil(image.height * scale));
  const pen = canvas.getContext("2d") as OffscreenCanvasRenderingContext2D;
  pen.fillStyle = "white";
  pen.fillRect(0, 0, canvas.width, canvas.height);
  pen.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}
