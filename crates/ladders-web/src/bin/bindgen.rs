//! `bindgen MODULE.wasm FOLDER` does what `wasm-bindgen --target web` does.
//!
//! That tool must be of exactly the crate's version and takes minutes to install. This one gets
//! its version from `Cargo.lock` and needs a fraction of the dependencies.

use std::error::Error;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [module, folder] = &arguments[..] else {
        return Err("usage: bindgen MODULE.wasm FOLDER".into());
    };
    let mut bindgen = wasm_bindgen_cli_support::Bindgen::new();
    bindgen
        .input_path(module)
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .generate(folder)?;
    Ok(())
}
