//! The crate's tests, in one program so that they link once.

mod answers;
mod exports;
mod imports;
mod junit;
mod links;
mod mazes;
mod mutations;
mod verdicts;
