use clew_solver::*;

#[test]
fn a_corridor_of_two_million_cells_needs_no_recursion() {
    let size = Size::new(2045, 2045).unwrap();
    let gap = |y| if y % 4 == 1 { 2044 } else { 0 };
    let serpent = Maze::from_fn(size, |Coordinate { x, y }| y % 2 == 1 && x != gap(y));
    let (puzzle, order) = (Puzzle::corner_to_corner(serpent), MoveOrder::DULR);

    let path = find_maze_path(&puzzle, order).unwrap();
    assert_eq!(path.len(), 1023 * 2045 + 1022);
    assert!(find_maze_path_min(&puzzle, order).unwrap() == path);
    assert!(find_all_maze_paths(&puzzle, order).eq([path]));
}
