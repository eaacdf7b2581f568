//! The one kit that our approaches and a learner's variables are drawn with.
//!
//! A [`Room`] is the space along one direction, and gives an [`Axis`]: which items are in view, and where. A
//! [`Row`], a [`Stack`] and a [`Grid`] have a [`Cell`] at each place of their axes, or a problem's own scenery. A
//! row of members is a set, a row of entries is a map, and a row between rails is a queue.
//!
//! ```text
//!        ╭────╮            arrow
//!   0    1    2    3       number
//! [ 4 ][ 7 ][ 1 ][ 9 ] …   draw
//!   ▲  └────────┘          aim, range
//! ```

mod arrows;
mod axis;
mod cell;
mod folds;
mod grid;
mod marks;
mod pointers;
mod queue;
mod row;
mod stack;
mod tree;

pub use axis::{Axis, Index, Room};
pub use cell::{Cell, FADED, cell_width};
pub use grid::Grid;
pub use pointers::keep_apart;
pub use row::Row;
pub use stack::Stack;
pub use tree::Tree;
