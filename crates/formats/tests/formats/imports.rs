use clew_formats::import;
use clew_solver::{Coordinate, Course};
use serde::Deserialize;

#[derive(Deserialize)]
struct Case {
    name: String,
    course: String,
    text: String,
    maze: Option<String>,
    start: Option<[i32; 2]>,
    goal: Option<[i32; 2]>,
}

#[test]
fn the_specified_cases_read_as_specified() {
    let cases: Vec<Case> = serde_json::from_str(include_str!("../cases/import.json")).unwrap();
    for case in cases {
        let course = Course::with_id(&case.course).unwrap();
        let puzzle = import::read(&case.text, course).and_then(|found| found[0].puzzle());
        let maze = puzzle.as_ref().ok().map(|puzzle| puzzle.maze.to_string().replace('\n', "/"));
        assert_eq!(maze, case.maze, "{}: {puzzle:?}", case.name);
        let Ok(puzzle) = puzzle else { continue };
        for (expected, found) in [(case.start, puzzle.start), (case.goal, puzzle.goal)] {
            assert_eq!(
                expected.map_or(found, |[x, y]| Coordinate::new(x, y)),
                found,
                "{}",
                case.name
            );
        }
    }
}
