//! Usage: stepstones-xz <file>. It writes `<file>.xz`.

use std::{env, error::Error, fs, io::Write};

use lzma_rust2::{CheckType, XzOptions, XzWriter};

fn main() -> Result<(), Box<dyn Error>> {
    let path = env::args().nth(1).ok_or("Usage: stepstones-xz <file>")?;
    let mut options = XzOptions::with_preset(9);
    options.set_check_sum_type(CheckType::Crc32);
    // The page sets this much memory aside to unpack it.
    options.lzma_options.dict_size = 1 << 20;
    // Wasm's instructions are not aligned.
    options.lzma_options.pb = 0;
    let mut writer = XzWriter::new(Vec::new(), options)?;
    writer.write_all(&fs::read(&path)?)?;
    fs::write(format!("{path}.xz"), writer.finish()?)?;
    Ok(())
}
