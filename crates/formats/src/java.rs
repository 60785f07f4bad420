//! Text of any length as Java source.

use std::fmt::Write;

/// How many characters of a string go on a line, which keeps lines under 100 columns.
const LINE: usize = 58;

/// How many lines make one string constant, which holds 64 KB.
const CONSTANT_LINES: usize = 500;

const INDENT: &str = "\n                ";

/// An expression for any `text`, in ASCII so that the file's encoding does not matter.
pub(crate) fn string(text: &str) -> String {
    let (mut java, mut line_start, mut lines) = ("\"".to_owned(), 0, 0);
    for unit in text.encode_utf16() {
        if java.len() - line_start > LINE {
            lines += 1;
            let (end, joint) = if lines % CONSTANT_LINES == 0 { ("\",", "") } else { ("\"", "+ ") };
            java.extend([end, INDENT, joint, "\""]);
            line_start = java.len();
        }
        _ = match u8::try_from(unit) {
            Ok(byte @ (b'"' | b'\\')) => write!(java, "\\{}", char::from(byte)),
            Ok(byte @ b' '..=b'~') => java.write_char(char::from(byte)),
            // Java turns a `\u` escape into a real line break before it reads the string.
            Ok(byte) => write!(java, "\\{byte:03o}"),
            Err(_) => write!(java, "\\u{unit:04x}"),
        };
    }
    if lines < CONSTANT_LINES { java + "\"" } else { format!("String.join(\"\",{INDENT}{java}\")") }
}
