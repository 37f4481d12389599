// The Go toolchain's wasm_exec.js, which the generator bundles under this name.
declare module "go:wasm_exec";

declare class Go {
  importObject: WebAssembly.Imports;
  /** Runs main until it first waits, and resolves if the program ever ends. */
  run(instance: WebAssembly.Instance): Promise<void>;
}
