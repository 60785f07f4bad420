use std::fmt::Display;

use super::MAX_BYTES;
use crate::excerpt::excerpt;

/// Why some text gives no maze.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ImportError {
    /// The text or file is longer than [`MAX_BYTES`].
    #[error("expected at most 16 MiB of text, found more")]
    TooLong,
    /// The text has more lines than a spreadsheet has rows.
    #[error("expected at most 1,048,576 lines of text, found more")]
    TooManyLines,
    /// There are thousands of tables, or many huge ones.
    #[error(
        "expected at most 5,000 tables with 64 million cells in all, found more: paste one maze"
    )]
    TooMany,
    /// Nothing in the text is a table of cells.
    #[error("expected a maze, such as an array or rows of 0 and 1, found none")]
    NoMaze,
    /// Only running the code would tell what the array holds.
    #[error(
        "line {line}: Clew does not run code, so it cannot tell what this array holds. \
         Print it with Arrays.deepToString and paste the output"
    )]
    RunsCode {
        /// The line of the statement, counted from one.
        line: usize,
    },
    /// Nothing says whether a symbol is a wall.
    #[error("line {line}: expected a wall or an open cell, found {symbol}. Say which it is")]
    UnknownSymbol {
        /// The line on which it first occurs, counted from one.
        line: usize,
        /// The symbol, as a sentence names it.
        symbol: String,
    },
    /// A table is ragged, cut short, too large, too deep or otherwise malformed.
    #[error("line {line}: expected {expected}, found {found}")]
    Malformed {
        /// The line, counted from one.
        line: usize,
        /// What should be there.
        expected: String,
        /// What is there.
        found: String,
    },
}

impl ImportError {
    /// Refuses a file by its size, before it is read.
    ///
    /// ```
    /// use clew_formats::import::ImportError;
    ///
    /// assert_eq!(ImportError::check_length(1 << 30), Err(ImportError::TooLong));
    /// ```
    pub fn check_length(bytes: u64) -> Result<(), Self> {
        if bytes > MAX_BYTES as u64 { Err(Self::TooLong) } else { Ok(()) }
    }

    pub(super) fn malformed(line: usize, expected: &dyn Display, found: &dyn Display) -> Self {
        Self::Malformed { line, expected: expected.to_string(), found: found.to_string() }
    }

    pub(super) fn too_large(line: usize) -> Self {
        Self::malformed(line, &"a maze of at most 2,048 cells a side", &"a larger one")
    }
}

/// The start of `text`, as a message shows it.
pub(super) fn quoted(text: &str) -> String {
    match text.lines().next().unwrap_or_default() {
        " " => "a blank".to_owned(),
        line => format!("“{}”", excerpt(line.trim_end())),
    }
}
