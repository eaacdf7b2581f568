//! The learner's loops, as far as they show in `solution`'s own steps.

use std::{
    collections::BTreeMap,
    ops::{Range, RangeInclusive},
};

use super::{
    history::{Action, History, ROOT},
    source::SourceCode,
};

/// A loop that takes one turn for each item of an argument.
pub struct Loop {
    pub lines: RangeInclusive<usize>,
    /// Each turn's steps.
    pub turns: Vec<Range<usize>>,
}

impl Loop {
    pub fn steps(&self) -> Range<usize> {
        self.turns[0].start..self.turns[self.turns.len() - 1].end
    }

    /// Each turn's last step.
    pub fn ends(&self) -> impl Iterator<Item = usize> {
        self.turns.iter().map(|turn| turn.end - 1)
    }
}

/// What happens on one line of `solution`.
#[derive(Default)]
struct OnLine {
    steps: Vec<usize>,
    /// The first steps of the calls that it makes.
    calls: Vec<usize>,
}

/// The steps that start a turn of a loop, or a callback, on `line`.
fn starts(history: &History, source: &SourceCode, line: usize, on_line: OnLine) -> Vec<usize> {
    if source.is_loop(line) {
        let is_start = |&step: &usize| {
            // A head that calls a function takes several steps.
            let goes_on = step > 0 && history.steps[step - 1].call != ROOT && {
                history
                    .stack(history.steps[step - 1].call)
                    .any(|call| history.calls[call].caller == ROOT && history.calls[call].called_at == line)
            };
            !goes_on && matches!(history.steps[step].action, Action::Ran | Action::Calls(_))
        };
        return on_line.steps.into_iter().filter(is_start).collect();
    }
    if source.walks(line) { on_line.calls } else { Vec::new() }
}

fn lines_of_solution(history: &History) -> BTreeMap<usize, OnLine> {
    let mut lines: BTreeMap<usize, OnLine> = BTreeMap::new();
    for (at, step) in history.steps.iter().enumerate().filter(|(_, step)| step.call == ROOT) {
        lines.entry(step.line).or_default().steps.push(at);
    }
    for call in
        history.calls.iter().filter(|call| call.caller == ROOT && call.first_step < history.steps.len())
    {
        lines.entry(call.called_at).or_default().calls.push(call.first_step);
    }
    lines
}

/// Each outermost loop's line, with the steps that start its turns.
fn outermost(history: &History, source: &SourceCode) -> Vec<(usize, Vec<usize>)> {
    let (mut loops, mut covered) = (Vec::new(), 0);
    for (line, on_line) in lines_of_solution(history) {
        let starts = if line > covered { starts(history, source, line, on_line) } else { Vec::new() };
        if !starts.is_empty() {
            covered = *source.block(line).end();
            loops.push((line, starts));
        }
    }
    loops
}

/// The steps after which a turn of an outermost loop starts.
pub fn stops(history: &History, source: &SourceCode) -> Vec<usize> {
    let starts = outermost(history, source).into_iter().flat_map(|(_, starts)| starts);
    let mut stops: Vec<usize> = starts.map(|start| start.saturating_sub(1)).collect();
    stops.sort_unstable();
    stops
}

/// The outermost loops that name `list`, and that took exactly `count` turns.
pub fn loops_over(history: &History, source: &SourceCode, list: &str, count: usize) -> Vec<Loop> {
    let heads = outermost(history, source).into_iter();
    let heads = heads.filter(|(line, _)| source.block(*line).any(|line| source.has(line, &[list])));
    let as_loop = |(line, mut starts): (usize, Vec<usize>)| {
        let lines = source.block(line);
        let is_inside = |step: usize| {
            history.steps.get(step).is_some_and(|step| step.call != ROOT || lines.contains(&step.line))
        };
        // Some loops come back to their head once more, only to leave.
        if source.is_loop(line) {
            starts.pop_if(|last| !is_inside(*last + 1));
        }
        if starts.len() != count || lines.start() == lines.end() {
            return None;
        }
        let end = (*starts.last()?..).find(|&step| !is_inside(step))?;
        let ends = starts[1..].iter().copied().chain([end]);
        Some(Loop { turns: starts.iter().zip(ends).map(|(&start, end)| start..end).collect(), lines })
    };
    heads.filter_map(as_loop).collect()
}
