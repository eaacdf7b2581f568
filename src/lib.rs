//! The five problems of Kakao's 2019 winter internship test, solved and drawn step by step.
//!
//! # A map
//!
//! Three roads lead through the crate. Under each step stands the module that takes it.
//!
//! ```text
//! text → Input → events → State at step t → Scene → canvas or SVG
//!      read    problems  timeline         problems  scene, wasm
//!
//! a learner's trace → values at step t → Scene
//!                   trace              trace
//!
//! a learner's code + Problem → inputs → outcomes → smallest failure → report → faulty line
//!                            check::inputs      check::shrink               check::repair
//! ```
//!
//! A module uses only those in its own row or above.
//!
//! | Modules | Hold |
//! |---|---|
//! | `text`, `error`, `random`, `value` | Sentences in two languages, the one error, seeded numbers, and arguments with their types |
//! | `scene` | A picture as keyed shapes, its motion, and the SVG painter |
//! | `contract` | [`Problem`], the one description of a problem, and the parts that an illustrated one adds |
//! | `read`, `timeline` | Pasted text to inputs; an approach's recorded run, and seeking in it |
//! | `problems` | A folder for each problem, and the lists of them |
//! | `show`, `export`, `learn`, `trace`, `check` | What a player shows; images of it; practice and figures; a learner's recorded run; the checker |
//! | `wasm` | The exports to JavaScript, which only convert, and the canvas painter |
//!
//! Only what the examples below use is public.
//!
//! # Examples
//!
//! Each `solve_…` function checks its problem's rules and returns the answer.
//!
//! ```
//! use stepstones::{solve_hotel, solve_stones};
//!
//! assert_eq!(solve_stones(&[2, 4, 5, 3, 2, 1, 4, 2, 5, 1], 3)?, 3);
//! assert_eq!(solve_hotel(10, &[1, 3, 4, 1, 3, 1])?, [1, 3, 4, 2, 5, 6]);
//! # Ok::<(), stepstones::Error>(())
//! ```
//!
//! An [`Error`] has a stable code, the parameter and item at fault, and a message in English and Korean.
//!
//! ```
//! let error = stepstones::solve_hotel(5, &[5, 5]).unwrap_err();
//! assert_eq!((error.code, error.field, &error.path[..]), ("no-room", Some("room_number"), &[1][..]));
//! assert!(error.to_string().starts_with("Guest 2 finds no room"));
//! ```
//!
//! A [`Problem`] gives any of the five by name, with its seeded inputs.
//!
//! ```
//! use stepstones::{Arg, Problem};
//!
//! let input = Problem::find("hotel")?.from_recipe("same:3:1")?;
//! assert_eq!(input.text(), "k = 3\nroom_number = [1, 1, 1]");
//! assert_eq!(input.case.solve(), Arg::Numbers(vec![1, 2, 3]));
//! # Ok::<(), stepstones::Error>(())
//! ```
//!
//! [`read::read`] takes an input as people paste it, and a [`show::Show`] steps through an approach on it.
//!
//! ```
//! use stepstones::{Problem, read::read, scene::{Theme, svg}, show::Show, text::Lang};
//!
//! let cases = read(Problem::find("stones")?, "assert solution([2, 4, 5], 2) == 4")?;
//! let mut show = Show::new(&cases[0].input, "deque", "")?;
//! assert_eq!(show.lanes[0].answer, cases[0].expected);
//!
//! show.seek(show.steps());
//! let frame = show.frame(600.0, None, Lang::En);
//! let picture = svg::paint(&show.scene(frame), Theme::from_name("dark"), frame.zoom, &show.caption().en);
//! assert!(picture.contains("<svg"));
//! # Ok::<(), stepstones::Error>(())
//! ```

// Each wasm build calls only a part of the crate, so only the build with every export can tell what is unused.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "api", feature = "tools")),
    allow(dead_code, unused_imports)
)]

#[macro_use]
pub mod text;
#[macro_use]
mod contract;

mod check;
mod error;
mod export;
mod learn;
mod problems;
mod random;
pub mod read;
pub mod scene;
pub mod show;
#[cfg(test)]
mod tests;
mod timeline;
mod trace;
mod value;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use contract::{AnyCase, Input, Problem};
pub use error::{Details, Error, Result};
pub use problems::{
    banned::solver::solve_banned, crane::solver::solve_crane, hotel::solver::solve_hotel,
    stones::solver::solve_stones, tuple::solver::solve_tuple,
};
pub use value::Arg;
