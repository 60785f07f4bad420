use std::collections::{HashSet, VecDeque};

use clew_solver::*;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::literal;

/// Mazes of up to `side` cells a side, whose ends may be anywhere, even on walls or outside.
pub fn puzzles(side: usize) -> impl Strategy<Value = Puzzle> {
    (1..=side, 1..=side, 0.0..0.4).prop_flat_map(|(width, height, walls)| {
        let row = prop::collection::vec(prop::bool::weighted(walls).prop_map(u8::from), width);
        let (width, height_) = (width as i32, height as i32);
        let cell = prop_oneof![12 => (0..width, 0..height_), 1 => (-2..width + 2, -2..height_ + 2)]
            .prop_map(|(x, y)| Coordinate::new(x, y));
        (prop::collection::vec(row, height), cell.clone(), cell).prop_map(|(rows, start, goal)| {
            Puzzle { maze: Maze::from_rows(&rows).unwrap(), start, goal }
        })
    })
}

fn orders() -> impl Strategy<Value = MoveOrder> {
    prop::sample::select(MoveOrder::all().collect::<Vec<_>>())
}

/// The last step and the call stack, outermost call first.
fn state(search: &DepthFirst) -> (Option<Step>, Vec<Frame>) {
    let mut frames: Vec<_> = search.frames().collect();
    frames.reverse();
    (search.last_step(), frames)
}

fn literal_state(run: &literal::Run, step: usize) -> (Option<Step>, Vec<Frame>) {
    step.checked_sub(1).map_or((None, vec![]), |n| (Some(run.trace[n]), run.stacks[n].clone()))
}

fn explored(puzzle: &Puzzle, order: MoveOrder, algorithm: Algorithm) -> Exploration {
    let mut run = Exploration::new(puzzle, order, algorithm);
    while run.record().is_some() {}
    run
}

fn is_path(puzzle: &Puzzle, path: &[Coordinate]) -> bool {
    (path.first(), path.last()) == (Some(&puzzle.start), Some(&puzzle.goal))
        && path.iter().all(|&cell| puzzle.maze.is_open(cell))
        && path.windows(2).all(|pair| pair[0].distance_to(pair[1]) == 1)
        && path.iter().collect::<HashSet<_>>().len() == path.len()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1210),
        failure_persistence: None,
        ..ProptestConfig::with_cases(400)
    })]

    #[test]
    fn results_are_the_literal_procedures(puzzle in puzzles(5), order in orders()) {
        let all = literal::run(&puzzle, order, Procedure::ALL_PATHS).paths;
        let first = literal::run(&puzzle, order, Procedure::FIRST_PATH).paths.pop();
        prop_assert_eq!(find_maze_path(&puzzle, order), first);
        let shortest = all.iter().min_by_key(|path| path.len()).cloned();
        prop_assert_eq!(find_maze_path_min(&puzzle, order), shortest);
        prop_assert_eq!(find_all_maze_paths(&puzzle, order).collect::<Vec<_>>(), all);
    }

    #[test]
    fn listing_in_small_efforts_gives_the_same_paths(puzzle in puzzles(4), order in orders()) {
        let (mut listing, mut paths) = (find_all_maze_paths(&puzzle, order), vec![]);
        loop {
            match listing.search(&mut 3) {
                Listing::Path(path) => paths.push(path.to_vec()),
                Listing::Searching => {}
                Listing::Finished => break,
            }
        }
        prop_assert_eq!(paths, literal::run(&puzzle, order, Procedure::ALL_PATHS).paths);
    }

    #[test]
    fn traces_are_literal_forwards_and_backwards(
        puzzle in puzzles(4), order in orders(), stops_at_goal: bool, unmarks: bool,
    ) {
        let procedure = Procedure { stops_at_goal, unmarks };
        let run = literal::run(&puzzle, order, procedure);
        let mut search = DepthFirst::new(&puzzle, order, procedure);
        for (n, &step) in run.trace.iter().enumerate() {
            prop_assert_eq!(search.next(), Some(step));
            prop_assert_eq!(state(&search), literal_state(&run, n + 1));
        }
        prop_assert_eq!(search.next(), None);
        for (n, &step) in run.trace.iter().enumerate().rev() {
            prop_assert_eq!(search.step_back(), Some(step));
            prop_assert_eq!(state(&search), literal_state(&run, n));
        }
        prop_assert_eq!(search.step_back(), None);
        prop_assert_eq!(search.collect::<Vec<_>>(), run.trace);
    }

    #[test]
    fn a_recording_shows_any_step_in_any_order(
        puzzle in puzzles(20), order in orders(), seeks: [prop::sample::Index; 8],
    ) {
        let run = literal::run(&puzzle, order, Procedure::FIRST_PATH);
        let mut recording = Recording::new(&puzzle, order);
        while recording.record().is_some() {}
        prop_assert_eq!(recording.steps(), run.trace.len() as u64);
        prop_assert_eq!(find_maze_path(&puzzle, order), run.paths.first().cloned());
        for step in seeks.map(|seek| seek.index(run.trace.len() + 1)) {
            recording.seek(step as u64);
            prop_assert_eq!(state(recording.search()), literal_state(&run, step));
            for cell in puzzle.maze.size().cells() {
                let visit = run.trace[..step].iter().rev().find_map(|step| match step.kind {
                    StepKind::Enter | StepKind::Goal if step.cell == cell => Some(Visit::OnPath),
                    StepKind::Retreat if step.cell == cell => Some(Visit::DeadEnd),
                    _ => None,
                });
                prop_assert_eq!(recording.visit(cell), visit.unwrap_or(Visit::Unvisited));
            }
        }
    }

    #[test]
    fn every_search_finds_a_path_and_the_optimal_ones_a_shortest(
        puzzle in puzzles(16), order in orders(),
    ) {
        let shortest = find_maze_path_min(&puzzle, order).map(|path| path.len());
        for algorithm in Algorithm::ALL {
            let path = algorithm.find_path(&puzzle, order);
            prop_assert_eq!(&explored(&puzzle, order, algorithm).take_path(), &path);
            prop_assert_eq!(path.is_some(), shortest.is_some());
            prop_assert!(path.as_ref().is_none_or(|path| is_path(&puzzle, path)));
            if !matches!(algorithm, Algorithm::DepthFirst | Algorithm::Greedy) {
                prop_assert_eq!(path.map(|path| path.len()), shortest, "{:?}", algorithm);
            }
        }
    }

    #[test]
    fn the_recorded_queue_is_a_plain_breadth_first_searchs(puzzle in puzzles(8), order in orders()) {
        let run = explored(&puzzle, order, Algorithm::BreadthFirst);
        let mut seen: Vec<_> = [puzzle.start].into_iter().filter(|&at| puzzle.maze.is_open(at)).collect();
        let mut queue = VecDeque::from(seen.clone());
        let (mut step, mut peak) = (0, queue.len());
        while let Some(cell) = queue.pop_front() {
            step += 1;
            for direction in order.directions().into_iter().filter(|_| cell != puzzle.goal) {
                let next = cell.neighbour(direction);
                if puzzle.maze.is_open(next) && !seen.contains(&next) {
                    prop_assert_eq!(run.seen_by(next), Some(direction));
                    seen.push(next);
                    queue.push_back(next);
                }
            }
            peak = peak.max(queue.len());
            prop_assert_eq!(run.dequeued(step), Some(cell));
            prop_assert_eq!(&run.queue(step).collect::<VecDeque<_>>(), &queue);
            for cell in puzzle.maze.size().cells() {
                let expected = match (seen.contains(&cell), queue.contains(&cell)) {
                    (false, _) => Progress::Unseen,
                    (true, true) => Progress::Frontier,
                    (true, false) => Progress::Explored,
                };
                prop_assert_eq!(run.progress(cell, step), expected);
            }
            if cell == puzzle.goal {
                break;
            }
        }
        prop_assert_eq!((run.steps(), run.peak_frontier()), (step, peak));
    }
}
