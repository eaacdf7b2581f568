//! The exports that play a trace.
