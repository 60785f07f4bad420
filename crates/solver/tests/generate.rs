//! Generated mazes are well formed at every size, and a seed's maze never changes.

use clew_solver::{
    Coordinate, Direction, Generator, Maze, MoveOrder, Puzzle, Recipe, Size, find_maze_path,
};
use expect_test::{Expect, expect};

fn generate(generator: Generator, (width, height): (usize, usize), percent: u8) -> Puzzle {
    let size = Size::new(width, height).unwrap();
    Recipe { generator, size, percent, seed: (width * 31 + height) as u32 }.generate()
}

/// Draws every generator's maze, side by side.
fn check(size: (usize, usize), percent: u8, expected: Expect) {
    let mazes = Generator::ALL.map(|generator| generate(generator, size, percent).maze.to_string());
    let row = |y| mazes.each_ref().map(|maze| maze.lines().nth(y).unwrap()).join("  ") + "\n";
    expected
        .assert_eq(&(0..size.1).map(row).collect::<String>().replace('0', ".").replace('1', "#"));
}

fn small_sizes() -> impl Iterator<Item = (usize, usize)> {
    (1..=12).flat_map(|width| (1..=12).map(move |height| (width, height)))
}

fn corridor_generators() -> impl Iterator<Item = Generator> {
    Generator::ALL.into_iter().filter(|&generator| generator != Generator::Obstacles)
}

fn open_cells(maze: &Maze) -> impl Iterator<Item = Coordinate> {
    maze.size().cells().filter(|&cell| maze.is_open(cell))
}

/// How many independent loops a connected maze has.
fn loops(maze: &Maze) -> usize {
    let onward =
        |cell: Coordinate| [Direction::Right, Direction::Down].map(|to| cell.neighbour(to));
    let moves = open_cells(maze).flat_map(onward).filter(|&cell| maze.is_open(cell)).count();
    moves + 1 - open_cells(maze).count()
}

/// Classes share seeds, so these drawings must never be updated.
#[test]
fn a_seed_gives_the_same_maze_for_ever() {
    check(
        (11, 9),
        0,
        expect![[r#"
        ...#...#...  ...........  .......#.#.  .........#.  ...#...#...  ...........
        .#.###.#.#.  ####.#.####  ##.#####.#.  .#.###.#.#.  .###.###.##  ...........
        .#.....#.#.  .....#.#...  .......#...  .#...#.#...  ...#.......  ...........
        .#.#####.#.  .###.###.##  .#########.  .###.#.###.  .###.######  ...........
        .#.#...#.#.  .#.......#.  ...........  ...#.#...#.  ...#.....#.  ...........
        .#####.#.#.  .#.#.#.#.#.  .#.#######.  ##.#.#.###.  ##.#.#.###.  ...........
        .....#...#.  .#.#.#.#...  .#.#...#...  ...#.#...#.  ...#.#.#...  ...........
        .#.#######.  .#.###.###.  ##.#.###.#.  .#.#####.##  .#.#.#.#.#.  ...........
        .#.........  .#.#.....#.  .......#.#.  .#.....#...  .#...#...#.  ...........
    "#]],
    );
    check(
        (12, 10),
        25,
        expect![[r#"
        ...#...#....  .......#....  ...#........  .#.......#..  ...#........  ...#..##...#
        .#.#.#.#.##.  ##.#.#.#.###  ##.###.#.##.  .#.#.###.##.  .#.###.#.###  #...#...#...
        .#...#...#..  ...#........  ............  ............  ............  .##......#..
        .#.#.#####.#  ##.#.###.#.#  ##.#.###.#.#  ##.#.###.#.#  .#.#.###.#.#  ..#...#....#
        .#...#.#....  .....#...#..  .......#....  ...#.....#..  .#...#.#....  ......##.#..
        .###.#.#.##.  .#.#.###.###  .###.#######  .#.#.###.###  .###.#.#.###  ##.....###.#
        .#...#......  .........#..  ............  .#.#...#.#..  ...#...#....  .....##.....
        .#.###.#.#.#  ##.###.#.#.#  ##.#####.###  ##.###.#.#.#  ##.#######.#  #..#.....#..
        ...#...#....  ...#.#.#....  ...#...#....  ...#...#....  ...#...#....  ...........#
        .#.#.#...##.  .#...#.#.##.  .#...#.#.##.  .#...#...##.  .#...#...##.  .........#..
    "#]],
    );
}

#[test]
fn a_path_joins_start_and_goal() {
    for (generator, percent) in
        Generator::ALL.into_iter().flat_map(|g| [0, 45, 255].map(|p| (g, p)))
    {
        for size in small_sizes().chain([(2048, 1), (2, 2048)]) {
            let puzzle = generate(generator, size, percent);
            assert!(find_maze_path(&puzzle, MoveOrder::DULR).is_some(), "{puzzle:?}");
        }
    }
}

#[test]
fn without_loops_one_path_leads_to_each_cell() {
    for (generator, size) in corridor_generators().flat_map(|g| small_sizes().map(move |s| (g, s)))
    {
        let puzzle = generate(generator, size, 0);
        for goal in open_cells(&puzzle.maze) {
            let there = Puzzle { goal, ..puzzle.clone() };
            assert!(find_maze_path(&there, MoveOrder::DULR).is_some(), "{there:?}");
        }
        assert_eq!(loops(&puzzle.maze), 0, "{puzzle:?}");
    }
}

#[test]
fn no_wall_is_two_cells_thick() {
    for (generator, size) in corridor_generators().flat_map(|g| small_sizes().map(move |s| (g, s)))
    {
        let maze = generate(generator, size, 0).maze;
        for Coordinate { x, y } in maze.size().cells() {
            let square = [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)];
            assert!(!square.iter().all(|&(x, y)| maze.is_wall(Coordinate::new(x, y))), "{maze:?}");
        }
    }
}

#[test]
fn percent_is_the_share_of_walls_removed() {
    // A perfect maze of 11 by 11 rooms has 100 walls between them.
    for (generator, percent) in corridor_generators().zip([1, 10, 37, 99, 100]) {
        assert_eq!(loops(&generate(generator, (21, 22), percent).maze), usize::from(percent));
    }
}

#[test]
fn obstacles_take_their_share_unless_they_block_the_way() {
    let open =
        |percent| open_cells(&generate(Generator::Obstacles, (20, 20), percent).maze).count();
    assert_eq!([0, 10, 100].map(open), [400, 360, 39]);
}

#[test]
fn the_largest_mazes_are_perfect_too() {
    for generator in corridor_generators() {
        let puzzle = generate(generator, (Size::MAX_SIDE, Size::MAX_SIDE), 0);
        assert_eq!(loops(&puzzle.maze), 0);
    }
}
