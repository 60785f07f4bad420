use std::ops::Range;

/// Lines are counted once a block, so that finding one costs the same anywhere in the text.
const BLOCK: usize = 128;

/// Clean text. Tokens and rows are slices of it, so each knows its own place.
pub(super) struct Source<'a> {
    pub text: &'a str,
    lines_before_block: Vec<usize>,
}

impl<'a> Source<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut lines_before_block = vec![0];
        let mut lines = 0;
        for block in text.as_bytes().chunks(BLOCK) {
            lines += line_ends(block);
            lines_before_block.push(lines);
        }
        Self { text, lines_before_block }
    }

    /// Where `part`, a slice of the text, begins.
    pub fn offset(&self, part: &str) -> usize {
        part.as_ptr().addr() - self.text.as_ptr().addr()
    }

    /// From the start of `first` to the end of `last`.
    pub fn span(&self, first: &str, last: &str) -> Range<usize> {
        self.offset(first)..self.offset(last) + last.len()
    }

    /// The line on which `part` begins, counted from one.
    pub fn line(&self, part: &str) -> usize {
        let offset = self.offset(part);
        let in_block = &self.text.as_bytes()[offset - offset % BLOCK..offset];
        self.lines_before_block[offset / BLOCK] + line_ends(in_block) + 1
    }

    /// The text from `part` on.
    pub fn from(&self, part: &str) -> &'a str {
        &self.text[self.offset(part)..]
    }
}

fn line_ends(bytes: &[u8]) -> usize {
    bytes.iter().filter(|&&byte| byte == b'\n').count()
}
