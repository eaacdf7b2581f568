//! What the second script adds to the player: practice and hands-on figures.

pub mod hands_on;
pub mod quiz;
