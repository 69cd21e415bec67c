//! `flipko-bindgen MODULE NAME FOLDER`: writes the JavaScript that calls a module. It stands in for
//! the command `wasm-bindgen`, whose version would have to be kept equal to the crate's by hand.

use std::{env, error::Error};

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, name, folder] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("usage: flipko-bindgen MODULE NAME FOLDER".into());
    };
    let mut bindgen = Bindgen::new();
    bindgen.input_path(module).out_name(name).web(true)?.typescript(true);
    // The default path is an `import.meta.url`, at which bundlers would look for a file.
    Ok(bindgen.omit_default_module_path(true).generate(folder)?)
}
