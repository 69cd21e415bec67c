//! The WebAssembly behind the npm package. It only translates, and users never call it: `js/src`
//! has checked the types of all arguments, and frees each object. Moves arrive as actions.

mod count;
mod failure;
mod game;
mod go;
mod rules;
mod values;

#[cfg(feature = "records")]
mod records;

/// Smaller and faster than the standard library's.
#[cfg(target_family = "wasm")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
