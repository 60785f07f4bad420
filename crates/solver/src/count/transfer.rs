//! Where a step sends every count, worked out from half-words alone.
//!
//! Cut the words in two, with the junction in the near half. A step touches the far half only by
//! respelling the brackets that span the cut, and does the same to every far half that fits. So
//! the work here grows with the square root of the number of words.

use super::ranking::{Half, Ranking, State};
use super::word::{Step, Word};

/// Consecutive ranks before a step, and the consecutive ranks that they become.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub from: u32,
    pub to: u32,
    pub length: u32,
}

/// The near halves whose step does one and the same thing to the far half.
struct Effect {
    /// The state at the cut, and what has become of the first far half.
    outcome: (State, Word),
    /// A near half and a choice that have this effect.
    example: (Word, u32),
    near: Vec<Run>,
}

const LEFT: usize = 0;
const RIGHT: usize = 1;

struct Transfer<'a> {
    step: Step,
    after: &'a Ranking,
    near: usize,
    /// Where the words are cut after the step.
    cut: usize,
}

/// Calls `send` with runs of left halves and runs of right halves. Any left and any right make a
/// word, whose count is to be added to that of the word which they become.
pub(super) fn for_each(
    step: Step,
    before: &Ranking,
    after: &Ranking,
    mut send: impl FnMut(&[Run], &[Run]),
) {
    let (width, middle) = (before.width(), before.width() / 2);
    let (near, cut, cut_after) = if width <= 5 {
        (RIGHT, 0, 0)
    } else if step.at < middle {
        let cut = middle.max(step.at + 2);
        (LEFT, cut, cut + after.width() - width)
    } else {
        let cut = middle.min(step.at - 1);
        (RIGHT, cut, cut)
    };
    let transfer = Transfer { step, after, near, cut: cut_after };
    let mut lefts = before.halves(0..cut, 0);
    lefts.sort_by_key(|left| left.state);
    for lefts in lefts.chunk_by(|one, other| one.state == other.state) {
        let halves = [lefts, &before.halves(cut..width, lefts[0].state)];
        for effect in transfer.effects(halves[near], halves[1 - near][0].word) {
            let runs = [&effect.near, &transfer.far_runs(&effect, halves[1 - near])];
            send(runs[near], runs[1 - near]);
        }
    }
}

impl Transfer<'_> {
    fn effects(&self, nears: &[Half], far: Word) -> Vec<Effect> {
        let mut effects: Vec<Effect> = Vec::new();
        for near in nears {
            for choice in self.step.choices(near.word) {
                let Some(word) = self.step.apply(near.word | far, choice) else { continue };
                let left = self.after.half(word, 0..self.cut, 0);
                let outcome = (left.state, word.split(self.cut)[1 - self.near]);
                let known = effects.iter().position(|effect| effect.outcome == outcome);
                let index = known.unwrap_or_else(|| {
                    effects.push(Effect { outcome, example: (near.word, choice), near: vec![] });
                    effects.len() - 1
                });
                let to =
                    if self.near == LEFT { left.rank } else { self.rank(word, RIGHT, left.state) };
                self.extend(&mut effects[index].near, self.near, near.rank, to);
            }
        }
        effects
    }

    fn far_runs(&self, effect: &Effect, fars: &[Half]) -> Vec<Run> {
        let (Effect { outcome: (state, _), example: (near, choice), .. }, side) =
            (effect, 1 - self.near);
        let mut runs = Vec::new();
        for far in fars {
            let word =
                self.step.apply(*near | far.word, *choice).expect("all far halves fare alike");
            self.extend(&mut runs, side, far.rank, self.rank(word, side, *state));
        }
        runs
    }

    /// What one side of a word adds to its number after the step, given the state at the cut.
    #[inline]
    fn rank(&self, word: Word, side: usize, state: State) -> u32 {
        let (slots, state) =
            if side == LEFT { (0..self.cut, 0) } else { (self.cut..self.after.width(), state) };
        self.after.half(word, slots, state).rank
    }

    #[inline]
    fn extend(&self, runs: &mut Vec<Run>, side: usize, from: u32, to: u32) {
        match runs.last_mut() {
            Some(run)
                if side == RIGHT && (run.from + run.length, run.to + run.length) == (from, to) =>
            {
                run.length += 1;
            }
            _ => runs.push(Run { from, to, length: 1 }),
        }
    }
}
