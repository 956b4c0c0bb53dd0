/** Takes the whole screen, and resolves when that ends. It rejects where the browser refuses, as an iPhone does. */
export async function fullScreen() {
  await document.documentElement.requestFullscreen();
  await new Promise<void>((resolve) => {
    const check = () => {
      if (document.fullscreenElement) return;
      document.removeEventListener("fullscreenchange", check);
      resolve();
    };
    document.addEventListener("fullscreenchange", check);
  });
}

export function endFullScreen() {
  if (document.fullscreenElement) document.exitFullscreen();
}
