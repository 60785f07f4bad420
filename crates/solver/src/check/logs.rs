//! A log of the cells that the recursive method was called on.

use super::matching::Match;
use super::replay::{Follower, fails};
use super::slip::Slip;
use super::{Answer, Call, Case, Cause, JudgeError, Replay, swap};
use crate::{Coordinate, MoveOrder, Procedure, Puzzle, StepKind, Task};

impl Case<'_> {
    pub(super) fn judge_log(
        &mut self,
        log: &[Coordinate],
        ending: Option<&Answer>,
    ) -> Result<(), JudgeError> {
        let matches = self.matches(log);
        let best_of = |allowed_only: bool| {
            let rivals = matches.iter().filter(|it| !allowed_only || self.allows(it.source.order));
            rivals.fold(matches[0], |best, &each| best.or_better(each, log))
        };
        let (right, nearest) = (best_of(true), best_of(false));
        self.compare_with(right.source.order);
        let calls = self.follow(log, nearest);
        let differs_at = Some(right.length).filter(|&length| length < log.len());
        if differs_at.is_some() {
            self.blame_log(log, &matches, nearest, &calls);
            if nearest.length > 0 {
                self.blame_call(&calls, right);
            }
        }
        let log_is_wrong = !self.verdict.is_correct();
        // What a helper method returns may not fit the task, and then says nothing either way.
        if let Some(ending) = ending.filter(|ending| !matches!(ending, Answer::Log(..))) {
            _ = self.judge(ending);
        }
        if self.verdict.is_correct() {
            if let Some(at) = differs_at {
                return Err(JudgeError::LogBeginsLate { start: self.puzzle.start, found: log[at] });
            } else if let Some((next, _)) = right.next {
                return Err(JudgeError::LogEndsEarly { calls: log.len(), next: next.cell });
            }
        } else if log_is_wrong || (differs_at.is_none() && right.next.is_some()) {
            self.part_from(&calls, right, ending);
        }
        self.verdict.replay = Some(Replay { calls, differs_at });
        Ok(())
    }

    /// How far `log` follows each search that might have printed it, the compared one first.
    fn matches(&self, log: &[Coordinate]) -> Vec<Match> {
        let mut matches: Vec<Match> = Vec::new();
        for order in self.orders() {
            let mut best = Match::new(log, self.puzzle, order, Some(self.procedure()));
            if self.task == Task::Shortest {
                best = best.or_better(Match::new(log, self.puzzle, order, None), log);
            }
            matches.push(best);
            if best.is_whole(log) && self.allows(order) {
                break;
            }
        }
        matches
    }

    /// The log's calls. The last that matches may be where the student's method fails to stop.
    fn follow(&self, log: &[Coordinate], nearest: Match) -> Vec<Call> {
        let Match { source, length, .. } = nearest;
        let exact = if length == log.len() { length } else { length.saturating_sub(1) };
        let mut follower =
            Follower::new(self.puzzle, source.procedure.is_some_and(|it| it.unmarks));
        source.calls(self.puzzle).take(exact).for_each(|(step, _)| follower.follow(step));
        for (index, &cell) in log.iter().enumerate().skip(exact) {
            follower.guess(cell, log.get(index + 1).copied(), |kind| source.prints(kind));
        }
        follower.calls
    }

    /// Blames the known mistakes that explain a log that differs.
    fn blame_log(&mut self, log: &[Coordinate], matches: &[Match], nearest: Match, calls: &[Call]) {
        let as_far = matches.iter().filter(|each| each.length == nearest.length);
        let orders: Vec<MoveOrder> = as_far.map(|each| each.source.order).collect();
        if nearest.length == log.len() {
            self.blame_order("log", &orders);
        }
        let explains = |log: &[Coordinate], puzzle, procedure| {
            MoveOrder::all()
                .any(|order| Match::new(log, puzzle, order, Some(procedure)).length == log.len())
        };
        let procedure = self.procedure();
        let other_marks = Procedure { unmarks: !procedure.unmarks, ..procedure };
        if nearest.length < log.len() && explains(log, self.puzzle, other_marks) {
            self.blame_marks();
        }
        for slip in Slip::all().filter(|slip| !slip.reverses && slip.count() > 0) {
            let begins_right = nearest.length > 0 || log[0] == swap(self.puzzle.start);
            if begins_right && explains(&slip.undo(log), slip.puzzle(self), procedure) {
                self.blame_slip("log", slip);
            }
        }
        let &Puzzle { start, goal, .. } = self.puzzle;
        let backwards = Puzzle { start: goal, goal: start, ..self.puzzle.clone() };
        if log.len() > 1 && explains(log, &backwards, procedure) {
            self.blame_slip("search", Slip { reverses: true, ..Slip::default() });
        }
        let was_explained = !self.verdict.is_correct();
        let overruns =
            nearest.next.is_none() && procedure.stops_at_goal && !self.verdict.expected.is_empty();
        let trespass = trespass(log, calls, nearest.length).filter(|_| !overruns);
        if let Some((cell, kind)) =
            trespass.filter(|&(_, kind)| !was_explained || kind == StepKind::Wall)
        {
            self.blame_trespass(cell, kind);
            if !was_explained && !orders.iter().any(|&order| self.allows(order)) {
                self.blame_order("log's beginning", &orders);
            }
        }
    }

    /// Blames removing marks that should stay, or keeping those that should go.
    fn blame_marks(&mut self) {
        if self.task != Task::First {
            return self.blame_never_unmarks();
        }
        let sentence = "Your method takes the visited mark off a dead end, so it explores that \
                        dead end again: in the first-path search a mark stays.";
        self.verdict.blame(Cause::MissingMark, sentence.into());
    }

    fn blame_trespass(&mut self, cell: Coordinate, kind: StepKind) {
        let (cause, why) = match kind {
            StepKind::Outside => (Cause::ThroughWall, "is outside the maze: the bounds test"),
            StepKind::Wall => (Cause::ThroughWall, "is a wall: the test for walls"),
            _ => (Cause::MissingMark, "it has already visited: the visited mark, or its test,"),
        };
        let sentence =
            format!("Your method goes on from {cell}, which {why} is missing or comes too late.");
        self.verdict.blame_at(cause, sentence, &[cell]);
    }

    /// Says how the first call that differs does so, if nothing has explained it.
    fn blame_call(&mut self, calls: &[Call], right: Match) {
        if !self.verdict.is_correct() {
            return;
        }
        let (Call { cell, caller, .. }, number) = (calls[right.length], right.length + 1);
        let from = caller.map(|caller| calls[caller].cell);
        let (cause, why) = match (right.next, from) {
            (None, _) => (Cause::OtherCall, "but the search should have ended by then".into()),
            (_, Some(from)) if from.distance_to(cell) != 1 => {
                (Cause::Gap, format!("which is not one move from {from}, where the search stands"))
            }
            (Some((next, _)), _) => {
                (Cause::OtherCall, format!("where the procedure tries {} next", next.cell))
            }
        };
        self.verdict.blame(cause, format!("Call {number} of your log is at {cell}, {why}."));
    }

    /// Points at the first call that differs, or where a log that is right so far breaks off.
    fn part_from(&mut self, calls: &[Call], right: Match, ending: Option<&Answer>) {
        let Match { source, length, next } = right;
        let last = source.calls(self.puzzle).take(length).last();
        let threw = matches!(ending, Some(Answer::Exception(_))) && length == calls.len();
        // The last call that agrees is at fault if it should have failed, and threw or went on.
        let last_is_at_fault =
            last.is_some_and(|(step, _)| fails(step.kind) && (threw || !calls[length - 1].failed));
        let is_shown = (self.task == Task::Shortest) == source.procedure.is_none();
        let call = if last_is_at_fault { last } else { next.or(last) };
        self.verdict.order = source.order;
        self.verdict.step = call.filter(|_| is_shown).map(|(_, number)| number);
        if let Some(call) = calls.get(length) {
            self.verdict.point_at(call.cell);
        }
    }
}

/// A call that should have failed and went on: where the log first differs, or else in a cycle.
fn trespass(log: &[Coordinate], calls: &[Call], agreed: usize) -> Option<(Coordinate, StepKind)> {
    let mut near =
        calls.iter().skip(agreed.saturating_sub(1)).take(if agreed == 0 { 0 } else { 2 });
    let call = near.find(|call| fails(call.kind) && !call.failed);
    call.map(|call| (call.cell, call.kind)).or(cycle(log).map(|cell| (cell, StepKind::Visited)))
}

/// A cell of the short round of calls that a log ends by repeating, which no right search does.
fn cycle(log: &[Coordinate]) -> Option<Coordinate> {
    const ROUNDS: usize = 6;
    let repeats = |period: &usize| {
        let tail = &log[log.len() - ROUNDS * period..];
        tail[*period..] == tail[..tail.len() - period]
    };
    (2..=(log.len() / ROUNDS).min(16)).find(repeats).and(log.last().copied())
}
