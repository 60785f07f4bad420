//! A puzzle as a JUnit 4 test of Penn's `MazeSolverImpl.solveMaze`.
//!
//! A test follows Penn's rules and move order. When it fails, its message is a link to `site` that
//! holds the maze and what the method returned or threw. With an empty `site` it is the fragment.
//!
//! ```
//! use clew_formats::junit;
//! use clew_solver::{Maze, Puzzle};
//!
//! let puzzle = Puzzle::corner_to_corner(Maze::from_rows(&[[0, 1, 0], [0, 0, 0]])?);
//! let test = junit::method(&puzzle, "https://example.org/clew/");
//! assert!(test.contains(r#""https://example.org/clew/#size=3x2&answer=""#));
//! assert!(junit::class(&puzzle, "").contains("public class ClewMazeTest {"));
//! # Ok::<(), clew_solver::MazeError>(())
//! ```

use std::fmt::Write;

use clew_solver::{Course, Problem, Puzzle, solve_maze};

use crate::link;

/// The name of the file that [`class`] must be saved as.
pub const FILE_NAME: &str = "ClewMazeTest.java";

/// A Java method holds 64 KB of code, and an array literal takes up to 12 bytes of it a cell. Past
/// this many cells the rows are strings, which take 8 bytes a row.
const MAX_LITERAL_AREA: usize = 2500;

/// How many characters of a row or a string go on a line, which keeps lines under 100 columns.
const LINE: usize = 72;

/// How many lines are joined by `+`. A constant holds 64 KB, and may take in both parts of a link.
const CONSTANT_LINES: usize = 400;

const INDENT: &str = "\n            ";

const CLASS_HEAD: &str = "import org.junit.Test;

public class ClewMazeTest {
";

/// Turns strings of digits into an `int[][]`.
const PARSER: &str = "        java.util.function.Function<String[], int[][]> parse =
            rows -> java.util.Arrays.stream(rows)
                .map(row -> row.chars().map(Character::getNumericValue).toArray())
                .toArray(int[][]::new);
";

/// One test method, indented for a class that imports `org.junit.Test` and needing nothing else.
pub fn method(puzzle: &Puzzle, site: &str) -> String {
    let Puzzle { maze, start, goal } = puzzle;
    let fragment = link::write(&Problem::new(puzzle.clone(), Course::CIS1210), None, Some(""));
    let (head, tail) = fragment.split_at(fragment.rfind('&').unwrap_or(0));
    let site = site.split('#').next().unwrap_or_default().trim();
    let is_literal = maze.size().area() <= MAX_LITERAL_AREA;
    let walls: Vec<Vec<u8>> = maze.rows().map(|row| row.map(u8::from).collect()).collect();

    let (name, expectation, is_wrong) = match solve_maze(puzzle) {
        Ok(Some(mask)) => (
            "Path",
            array("expected", &mask, is_literal),
            match is_literal {
                true => "!actual.equals(java.util.Arrays.deepToString(expected))",
                false => "!actual.equals(java.util.Arrays.deepToString(parse.apply(expected)))",
            },
        ),
        Ok(None) => ("NoPath", String::new(), "!actual.equals(\"null\")"),
        Err(reason) => (
            "IllegalArgument",
            format!("        // The method must throw, because {reason}.\n"),
            "!(thrown instanceof IllegalArgumentException)",
        ),
    };
    let (parser, argument) = if is_literal { ("", "maze") } else { (PARSER, "parse.apply(maze)") };
    // The number keeps the names of different puzzles' tests apart.
    let number = fragment.bytes().fold(0_u32, |sum, byte| (sum * 131 + u32::from(byte)) % 999_983);
    format!(
        "    @Test
    public void test{name}{number}() {{
        // 1 is a wall.
{}        Coordinate source = new Coordinate({}, {});
        Coordinate goal = new Coordinate({}, {});
{expectation}{parser}
        String actual;
        Throwable thrown = null;
        try {{
            int[][] result = MazeSolverImpl.solveMaze({argument}, source, goal);
            actual = java.util.Arrays.deepToString(result);
        }} catch (RuntimeException | StackOverflowError e) {{
            thrown = e;
            actual = e.getClass().getName();
        }}
        if ({is_wrong}) {{
            // Open this link to see why.
            String link = {}
                + actual.replace(\" \", \"\").replace(\"[\", \"%5B\").replace(\"]\", \"%5D\")
                + {};
            throw new AssertionError(link, thrown);
        }}
    }}
",
        array("maze", &walls, is_literal),
        start.x,
        start.y,
        goal.x,
        goal.y,
        string(&format!("{site}#{head}")),
        string(tail),
    )
}

/// A whole file: that test, and those of the null and the empty maze.
pub fn class(puzzle: &Puzzle, site: &str) -> String {
    let mut java = CLASS_HEAD.to_owned() + &method(puzzle, site);
    for (name, maze) in [("Null", "null"), ("Empty", "new int[0][0]")] {
        _ = write!(
            java,
            "
    @Test(expected = IllegalArgumentException.class)
    public void test{name}Maze() {{
        MazeSolverImpl.solveMaze({maze}, new Coordinate(0, 0), new Coordinate(0, 0));
    }}
"
        );
    }
    java + "}\n"
}

/// Declares rows of digits, as an `int[][]` or as strings.
fn array(name: &str, rows: &[Vec<u8>], is_literal: bool) -> String {
    let (kind, [open, comma, wrap, close], per_line) = match is_literal {
        true => ("int[][]", ["{", ", ", ",\n             ", "},"], LINE / 3),
        false => ("String[]", ["\"", "", "\"\n                + \"", "\","], LINE),
    };
    let mut java = format!("        {kind} {name} = {{");
    for row in rows {
        java += INDENT;
        for (x, &digit) in row.iter().enumerate() {
            java += if x == 0 {
                open
            } else if x % per_line == 0 {
                wrap
            } else {
                comma
            };
            java.push(char::from(b'0' + digit));
        }
        java += close;
    }
    java + "\n        };\n"
}

/// An expression for any `text`, in ASCII so that the file's encoding does not matter.
fn string(text: &str) -> String {
    let (mut java, mut line_start, mut lines) = ("\"".to_owned(), 0, 0);
    for unit in text.encode_utf16() {
        if java.len() - line_start > LINE - 10 {
            lines += 1;
            let (end, joint) = if lines % CONSTANT_LINES == 0 { ("\",", "") } else { ("\"", "+ ") };
            java.extend([end, INDENT, "    ", joint, "\""]);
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
    if lines < CONSTANT_LINES {
        java + "\""
    } else {
        format!("String.join(\"\",{INDENT}    {java}\")")
    }
}
