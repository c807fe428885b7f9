//! The riichienv-core crate behind a C interface, for the table and score benchmarks.

mod play;
mod score;
