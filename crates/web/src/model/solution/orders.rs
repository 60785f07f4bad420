use std::hash::{DefaultHasher, Hash, Hasher};

use clew_solver::{MoveOrder, Problem, find_maze_path};

use super::{Effort, afford};

/// The 24 move orders, grouped by the first path that they give.
#[derive(Default)]
pub struct Orders {
    /// Shortest path first.
    pub groups: Vec<Group>,
    tried: usize,
}

pub struct Group {
    pub orders: Vec<MoveOrder>,
    /// The length of the path, if there is one.
    pub cells: Option<usize>,
    /// Stands in for the path, of which there may be 24, each millions of cells long.
    fingerprint: u64,
}

impl Orders {
    pub(super) fn work(&mut self, problem: &Problem, effort: &mut Effort) -> bool {
        for order in MoveOrder::all().skip(self.tried) {
            if !afford(effort, problem.puzzle.maze.size().area()) {
                return true;
            }
            let path = find_maze_path(&problem.puzzle, order);
            let mut hasher = DefaultHasher::new();
            path.hash(&mut hasher);
            let (fingerprint, cells) = (hasher.finish(), path.map(|path| path.len()));
            if let Some(group) = self.groups.iter_mut().find(|it| it.fingerprint == fingerprint) {
                group.orders.push(order);
            } else {
                let place = self.groups.partition_point(|group| group.cells <= cells);
                self.groups.insert(place, Group { orders: vec![order], cells, fingerprint });
            }
            self.tried += 1;
        }
        false
    }
}
