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

/// In many of these rooms the literal procedure seals the goal off and wanders for years.
#[test]
fn listing_never_spends_more_than_a_few_moves_a_cell_on_one_path() {
    let room = Maze::from_fn(Size::new(20, 20).unwrap(), |_| false);
    let cells = [(0, 0), (19, 0), (0, 19), (19, 19), (9, 0), (19, 12), (1, 1), (7, 11)];
    let cells = cells.map(|(x, y)| Coordinate::new(x, y));
    for (start, goal) in cells.into_iter().flat_map(|start| cells.map(|goal| (start, goal))) {
        let puzzle = Puzzle { maze: room.clone(), start, goal };
        for order in MoveOrder::all().filter(|_| start != goal) {
            let mut paths = find_all_maze_paths(&puzzle, order);
            for nth in 0..1000 {
                let listing = paths.search(&mut (4 * room.size().area()));
                assert!(matches!(listing, Listing::Path(_)), "{start} {goal} {order}, path {nth}");
            }
        }
    }
}
