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

use crate::{java, link};

/// The name of the file that [`class`] must be saved as.
pub const FILE_NAME: &str = "ClewMazeTest.java";

/// A Java method holds 64 KB of code, and an array literal takes up to 12 bytes of it a cell. Past
/// this many cells the rows are strings, which take 8 bytes a row.
const MAX_LITERAL_AREA: usize = 2500;

/// How many characters of a row go on a line, which keeps lines under 100 columns.
const LINE: usize = 72;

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

    let (name, expected, assertion) = match solve_maze(puzzle) {
        Ok(Some(mask)) => (
            "Path",
            array("expected", &mask, is_literal),
            "assertArrayEquals(expected, result);".into(),
        ),
        Ok(None) => ("NoPath", String::new(), "assertNull(result);".into()),
        Err(reason) => {
            let assertion = format!(
                "fail();
        }} catch (IllegalArgumentException e) {{
            // Right: {reason}."
            );
            ("IllegalArgument", String::new(), assertion)
        }
    };
    // The number keeps the names of different puzzles' tests apart.
    let number = fragment.bytes().fold(0_u32, |sum, byte| (sum * 131 + u32::from(byte)) % 999_983);
    let (parser, maze) = (if is_literal { "" } else { PARSER }, array("maze", &walls, is_literal));
    let [source, goal] =
        [start, goal].map(|cell| format!("new Coordinate({}, {})", cell.x, cell.y));
    let (head, tail) = (java::string(&format!("{site}#{head}")), java::string(tail));
    format!(
        r#"    @Test
    public void test{name}{number}() {{
{parser}        // 0 is open, 1 is a wall.
{maze}        Coordinate source = {source};
        Coordinate goal = {goal};
{expected}
        String printed = null;
        try {{
            int[][] result = MazeSolverImpl.solveMaze(maze, source, goal);
            printed = java.util.Arrays.deepToString(result);
            org.junit.Assert.{assertion}
        }} catch (AssertionError | RuntimeException | StackOverflowError e) {{
            // The failure's message is a link that shows what went wrong.
            String linkHead = {head};
            String linkTail = {tail};
            String answer = printed == null ? e.getClass().getName() : printed;
            answer = answer.replace(" ", "").replace("[", "%5B").replace("]", "%5D");
            throw new AssertionError(linkHead + answer + linkTail, e);
        }}
    }}
"#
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

/// Declares an `int[][]`, as a literal or from strings of digits.
fn array(name: &str, rows: &[Vec<u8>], is_literal: bool) -> String {
    let ([head, open, comma, wrap, close, tail], per_line) = match is_literal {
        true => (["", "{", ", ", ",\n             ", "},", ""], LINE / 3),
        false => {
            (["parse.apply(new String[] ", "\"", "", "\"\n                + \"", "\",", ")"], LINE)
        }
    };
    let mut java = format!("        int[][] {name} = {head}{{");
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
    java + "\n        }" + tail + ";\n"
}
