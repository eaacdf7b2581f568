//! What the second script adds to the player: practice and hands-on figures.

pub(crate) mod hands_on;
pub(crate) mod quiz;
