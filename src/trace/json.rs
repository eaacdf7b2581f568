//! Reads a trace's bytes.

use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::Deserialize;

use super::format::{Document, damaged};
use crate::error::{Error, Result};

const FORMAT: &str = "stepstones-trace";
const VERSION: u32 = 1;
/// Above what a recorder writes, with the largest input beside it.
const MOST_BYTES: usize = 64_000_000;

#[derive(Deserialize)]
struct FormatHeader {
    format: String,
    version: u32,
}

impl Document {
    /// From JSON, or from JSON in zlib's form.
    pub fn parse(bytes: &[u8]) -> Result<Self> {
        let inflated;
        let json = if bytes.starts_with(b"{") && bytes.len() <= MOST_BYTES {
            bytes
        } else {
            inflated = decompress_to_vec_zlib_with_limit(bytes, MOST_BYTES).map_err(|_| damaged())?;
            &inflated
        };
        let header: FormatHeader = serde_json::from_slice(json).map_err(|_| damaged())?;
        if header.format != FORMAT {
            return Err(damaged());
        }
        if header.version != VERSION {
            let message = say!(
                "This trace has version {theirs}, and this script reads version {ours}. Use a newer stepstones-learn.js.",
                "이 실행 기록은 버전 {theirs}인데, 이 스크립트는 버전 {ours}만 읽습니다. 새 stepstones-learn.js를 써 주세요.",
                theirs = header.version,
                ours = VERSION
            );
            return Err(Error::new("trace-version", message).at("trace", &[]));
        }
        serde_json::from_slice(json).map_err(|_| damaged())
    }
}
