//! The five problems of Kakao's 2019 winter internship test, solved and drawn step by step.

#[macro_use]
pub mod text;

pub mod error;
pub mod input;
pub mod problems;
pub mod random;
pub mod read;
#[cfg(target_arch = "wasm32")]
mod wasm;
