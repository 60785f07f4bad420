//! Joins the pieces of rows that are too long for one line of code.

/// The text with each item of a list in braces that adds up strings, one to a line, as one string.
/// The line breaks move to the item's end, so later lines keep their numbers.
pub(super) fn joined(text: &str) -> String {
    let mut whole = String::with_capacity(text.len());
    let (mut rest, mut in_list) = (text, false);
    while let Some(line) = rest.split_inclusive('\n').next() {
        if in_list && let Some(after) = push_item(&mut whole, rest) {
            rest = after;
            continue;
        }
        whole.push_str(line);
        rest = &rest[line.len()..];
        in_list = line.trim_end().ends_with('{');
    }
    whole
}

/// Writes the sum of strings that `text` begins with, if a comma ends it, and gives what follows.
fn push_item<'a>(whole: &mut String, mut text: &'a str) -> Option<&'a str> {
    let mut pieces = Vec::new();
    loop {
        let (piece, after) = text.trim_start_matches(' ').strip_prefix('"')?.split_once('"')?;
        pieces.push(Some(piece).filter(|piece| !piece.contains(['\\', '\n']))?);
        if let Some(rest) = after.strip_prefix(",\n").filter(|_| pieces.len() > 1) {
            whole.extend(["\"", &pieces.concat(), "\",", &"\n".repeat(pieces.len())]);
            return Some(rest);
        }
        text = after.strip_prefix('\n')?.trim_start_matches(' ').strip_prefix('+')?;
    }
}
