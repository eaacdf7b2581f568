//! Usage: stepstones-bindgen <module.wasm> <folder> <name>. It does what `wasm-bindgen --target web` does.

use std::{env, error::Error};

use wasm_bindgen_cli_support::{Bindgen, EncodeInto};

fn main() -> Result<(), Box<dyn Error>> {
    let [_, module, folder, name] = &env::args().collect::<Vec<_>>()[..] else {
        return Err("Usage: stepstones-bindgen <module.wasm> <folder> <name>".into());
    };
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        .omit_default_module_path(false)
        .encode_into(EncodeInto::Test)
        .generate(folder)?;
    Ok(())
}
