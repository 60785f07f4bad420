//! Takes stack traces out of a console's text.

/// What JUnit throws when a test fails, as opposed to what the student's method threw.
const FAILURES: [&str; 4] =
    ["AssertionError", "AssertionFailedError", "ComparisonFailure", "ArrayComparisonFailure"];

/// How JUnit and IntelliJ introduce the value that a test got.
const ACTUAL: [&str; 3] = ["but was:", "but was<", "Actual   :"];

/// How JUnit says that a method threw nothing.
const NOT_THROWN: [&str; 2] = ["Expected exception:", "nothing was thrown"];

/// A console's text, sorted.
#[derive(Default)]
pub(super) struct Console<'a> {
    /// All but the stack traces, with a failed assertion's actual value in its place.
    pub printed: String,
    /// The class of the exception that the student's method threw.
    pub thrown: Option<&'a str>,
    /// Whether a test failed.
    pub has_failed: bool,
    /// Whether it failed because the method threw nothing.
    pub lacks_exception: bool,
}

impl<'a> Console<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut console = Self::default();
        for line in text.split(['\n', '\r']).filter(|line| !is_frame(line)) {
            let printed = console.sort(line);
            console.printed.extend([printed, "\n"]);
        }
        console.printed = console.printed.replace('\u{a0}', " ");
        console
    }

    /// Notes what `line` says was thrown, and gives the part of it that may hold an answer.
    fn sort(&mut self, line: &'a str) -> &'a str {
        let class = class_in(line);
        self.has_failed |= class.is_some_and(|class| FAILURES.contains(&class));
        if let Some((before, actual)) = ACTUAL.iter().find_map(|words| line.split_once(words)) {
            (self.thrown, self.has_failed) = (class_in(actual).or(self.thrown), true);
            // Of two arrays or strings, JUnit shows only where they differ.
            let is_part = before.contains("differed") || class == Some("ComparisonFailure");
            return if is_part { "" } else { actual };
        }
        match class {
            None if line.starts_with("Expected :") => "",
            None => line,
            Some(_) if line.contains("actual array was null") => "null",
            Some(_) if NOT_THROWN.iter().any(|words| line.contains(words)) => {
                (self.has_failed, self.lacks_exception) = (true, true);
                ""
            }
            Some(class) if FAILURES.contains(&class) => "",
            Some(class) => {
                self.thrown.get_or_insert(class);
                line.split_once("Exception in thread").map_or("", |(printed, _)| printed)
            }
        }
    }
}

/// A frame names a method and its file, where a log's line might say "at (1,2)".
fn is_frame(line: &str) -> bool {
    let call = line.trim_start().strip_prefix("at ").and_then(|call| call.split_once('('));
    call.is_some_and(|(method, _)| method.contains('.'))
}

/// The first word that names a class of exceptions, other than those that only wrap one.
fn class_in(line: &str) -> Option<&str> {
    const ENDINGS: [&str; 3] = ["Exception", "Error", "Failure"];
    if !ENDINGS.iter().any(|ending| line.contains(ending)) {
        return None;
    }
    let is_plain = line.contains("java.lang.Exception");
    line.split(|symbol: char| !symbol.is_alphanumeric()).find(|&word| {
        let is_named =
            ENDINGS.iter().any(|ending| word.len() > ending.len() && word.ends_with(ending));
        let is_class = is_named && word.starts_with(char::is_uppercase);
        (is_class || (is_plain && word == "Exception")) && word != "InvocationTargetException"
    })
}
