import "go:wasm_exec";

/** Runs the module with the glue that app/browser calls. Settles only if the program stops. */
export async function runGo(module: WebAssembly.Module, glue: object): Promise<never> {
  Object.assign(globalThis, { bayespadGlue: glue });
  const go = new Go();
  await go.run(await WebAssembly.instantiate(module, go.importObject));
  throw new Error("the program stopped");
}
