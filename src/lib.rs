//! The five problems of Kakao's 2019 winter internship test, solved and drawn step by step.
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

pub mod check;
pub mod error;
pub mod export;
mod learn;
pub mod problems;
pub mod random;
pub mod read;
pub mod scene;
pub mod show;
#[cfg(test)]
mod tests;
pub mod timeline;
mod trace;
mod value;
#[cfg(target_arch = "wasm32")]
mod wasm;

/// Editing an input on its picture.
pub mod edit {
    pub use crate::contract::editor::{
        Control, Drag, Editor, Icon, Kind, Page, Sheet, Sketch, TOUCH, Window, open, refuse, whole_number,
    };
}

pub use contract::{Input, Language, Problem};
pub use error::{Error, Result};
pub use problems::{
    PROBLEMS, banned::solver::solve_banned, crane::solver::solve_crane, hotel::solver::solve_hotel,
    stones::solver::solve_stones, tuple::solver::solve_tuple,
};
pub use value::Arg;
