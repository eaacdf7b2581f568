//! The tests that cross the layers. A module's own tests lie beside it.

mod approaches;
mod brute;
mod edit;
mod intros;
mod overlaps;
mod read;
mod sentences;
mod share;
mod solvers;
