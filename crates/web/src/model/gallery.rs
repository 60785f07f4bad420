//! The handouts' mazes, and mazes that each teach one thing.

use clew_formats::link::{self, Link};

pub struct Example {
    pub title: &'static str,
    pub lesson: &'static str,
    link: &'static str,
}

impl Example {
    pub fn open(&self) -> Link {
        link::read(self.link).expect("the examples' links are tested")
    }
}

/// The first is the maze that the page opens with.
pub const EXAMPLES: [Example; 8] = [
    Example {
        title: "Penn’s 10 by 10",
        lesson: "The handout’s sample, with one path and many dead ends.",
        link: "start=2,0&goal=4,0&maze=0001000000/0111110110/0001010110/1101101010/0101000010/\
               0100100010/0110011010/0011000000/1000011111/1111111111",
    },
    Example {
        title: "Penn’s 4 by 4",
        lesson: "The handout’s worked example. Its answer is not the shortest path.",
        link: "goal=0,2&maze=0000/1100/0001/0010",
    },
    Example {
        title: "Stevens’ first maze",
        lesson: "The handout’s first figure: one path, one dead end.",
        link: "course=cs284&maze=00111/10111/00000/10110/10110",
    },
    Example {
        title: "Stevens’ four paths",
        lesson: "The handout’s maze with loops, for listing all paths.",
        link: "course=cs284&task=all&maze=00000/01010/00000/11110/11110",
    },
    Example {
        title: "First is not shortest",
        lesson: "The goal is two moves away, but down comes before right.",
        link: "goal=2,0&maze=000/010/010/010/000",
    },
    Example {
        title: "The order matters",
        lesson: "Four ways round. Change the order to take each of them.",
        link: "start=2,2&goal=6,2&maze=0000011/0101011/0000000/0101011/0000011",
    },
    Example {
        title: "No path",
        lesson: "Every cell that can be reached ends up a dead end.",
        link: "maze=000100/010100/000100/010010",
    },
    Example {
        title: "Start is the goal",
        lesson: "The very first call succeeds: a path of one cell.",
        link: "start=1,1&goal=1,1&maze=010/000/010",
    },
];
