// What static/parts.js uses of the module that wasm-bindgen writes.

/** The exports of the wasm, once it has started. */
export function initSync(): WebAssembly.ModuleImports & { __indirect_function_table: WebAssembly.Table };
