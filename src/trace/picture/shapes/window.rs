//! Two indexes into one list that only advance, or that close in from its ends.

use std::{collections::BTreeSet, ops::Range};

use super::{
    Search, Span,
    facts::{Facts, Name, Timeline},
};
use crate::trace::{
    history::Action,
    picture::pointers::{IndexUse, evaluate},
    source::{Indexing, is_name},
    value::{Kind, Value},
};

/// More ways than a window's function indexes one list in.
const MOST_INDEXES: usize = 8;

pub struct Window {
    pub function: Option<usize>,
    pub names: Vec<Name>,
    labels: [String; 2],
    style: Style,
    states: Timeline<State>,
}

#[derive(Clone, Copy, PartialEq)]
enum Style {
    /// Two variables that go the same way.
    Chasing,
    Closing,
    /// `a[i - k]` goes as `a[i]` comes.
    Sliding,
    /// `a[i:i + k]`.
    Slice,
}

#[derive(Clone, PartialEq)]
struct State {
    list: Value,
    ends: [i64; 2],
    items: Range<i64>,
    before: Range<i64>,
}

impl Window {
    pub fn start(&self) -> Option<usize> {
        self.states.0.first().map(|(step, _)| *step)
    }

    pub fn lists(&self) -> impl Iterator<Item = &Value> {
        self.states.0.iter().map(|(_, state)| &state.list)
    }

    /// Its span on `list`, and the step at which that last moved.
    pub fn span(&self, list: &Value, step: usize) -> Option<(usize, Span)> {
        let (since, state) = self.states.until(step).last().filter(|(_, state)| state.list == *list)?;
        let (is_shrinking, Range { start, end }) = (self.style == Style::Closing, state.before.clone());
        // Ends that have met as a turn begins are not looked at.
        let is_pair = is_shrinking && (start.saturating_add(1) < end || state.items != state.before);
        let span = Span {
            items: state.items.clone(),
            before: state.before.clone(),
            looked_at: if is_pair { vec![start, end.saturating_sub(1)] } else { Vec::new() },
            aims: state.ends.into_iter().zip(self.labels.clone()).collect(),
            is_shrinking,
        };
        Some((*since, span))
    }
}

/// Two ways in which a function indexes one list.
struct Pair<'a> {
    facts: &'a Facts<'a>,
    function: Option<usize>,
    /// Every indexing of the list in that function.
    all: &'a [&'a Indexing],
    ends: [&'a Indexing; 2],
}

pub fn find(facts: &Facts, uses: &[IndexUse], searches: &[Search]) -> Vec<Window> {
    let is_bound = |each: &IndexUse| {
        let mut names = searches.iter().flat_map(|search| &search.names);
        names.any(|(function, name)| *function == each.function && each.indexing.sum.contains(name))
    };
    let uses =
        || uses.iter().filter(|each| !each.indexing.is_walk && !each.indexing.is_column && !is_bound(each));
    let lists: BTreeSet<_> = uses().map(|each| (each.function, &each.indexing.target)).collect();
    let on_list = |(function, target): (Option<usize>, &String)| {
        let own = uses().filter(|each| each.function == function && each.indexing.target == *target);
        let all: Vec<&Indexing> = own.map(|each| &each.indexing).collect();
        let mut seen = BTreeSet::new();
        let ways: Vec<&Indexing> =
            all.iter().copied().filter(|each| seen.insert(&each.sum)).take(MOST_INDEXES).collect();
        let mut pairs = ways.iter().flat_map(|&low| ways.iter().map(move |&high| [low, high]));
        pairs.find_map(|ends| Pair { facts, function, all: &all, ends }.window())
    };
    lists.into_iter().filter_map(on_list).collect()
}

/// How a variable moves within its calls.
#[derive(Default)]
struct Moves {
    up: BTreeSet<usize>,
    down: BTreeSet<usize>,
    /// The line of its first value.
    start: usize,
}

impl Pair<'_> {
    fn moves(&self, name: &str) -> Moves {
        let mut moves = Moves::default();
        for &call in &self.facts.calls[&self.function] {
            let numbers = self.facts.numbers(call, name);
            moves.start = numbers.first().map_or(moves.start, |first| self.facts.line(first.0));
            for pair in numbers.windows(2).filter(|pair| pair[0].1 != pair[1].1) {
                let lines = if pair[0].1 < pair[1].1 { &mut moves.up } else { &mut moves.down };
                lines.insert(self.facts.line(pair[1].0));
            }
        }
        moves
    }

    /// Its style, its variables, and the lines that move them.
    fn style(&self) -> Option<(Style, Vec<&str>, BTreeSet<usize>)> {
        let source = self.facts.source;
        let [low, high] = self.ends.map(|end| end.sum.iter().map(String::as_str).collect::<Vec<_>>());
        match (&low[..], &high[..]) {
            (&[left], &[right]) if left != right => {
                let (lefts, rights) = (self.moves(left), self.moves(right));
                // An inner loop may start both of them again.
                let restarts = lefts.down.iter().all(|&line| line == lefts.start)
                    && rights.up.iter().all(|&line| line == rights.start)
                    && match (lefts.down.is_empty(), rights.up.is_empty()) {
                        (true, false) => false,
                        (false, true) => rights.start < lefts.start + 2,
                        _ => true,
                    };
                let steps_by_itself =
                    |name: &str, line: &usize| source.assigns(*line, name) && !source.has(*line, &["for"]);
                let is_stepped =
                    |name: &str| (1..=source.lines.len()).filter(|line| steps_by_itself(name, line)).count();
                let is_closing = restarts
                    && !(lefts.up.is_empty() && rights.down.is_empty())
                    && (!lefts.up.is_empty() || is_stepped(left) > 1)
                    && (!rights.down.is_empty() || rights.up.is_empty() && is_stepped(right) > 1)
                    && self.facts.compares(left, right);
                // `best = i` remembers a place, and holds nothing between the two.
                let remembers = lefts.up.iter().any(|&line| source.has(line, &[left, "=", right]));
                let is_chasing = lefts.down.is_empty() && rights.down.is_empty() && !remembers;
                match is_closing {
                    true => Some((Style::Closing, vec![left, right], &lefts.up | &rights.down)),
                    false => (is_chasing && !lefts.up.is_empty() && !rights.up.is_empty())
                        .then(|| (Style::Chasing, vec![left, right], &lefts.up | &rights.up)),
                }
            }
            (&[index, "-", width], &[same]) | (&[index], &[same, "+", width])
                if index == same && is_name(width) =>
            {
                let (moves, widths) = (self.moves(index), self.moves(width));
                let [first, second] = self.ends;
                let phrase = |between| [&["[", index, between], &high[..]].concat();
                let is_slice = source.has(second.line, &phrase(":"))
                    || source.has(second.line, &["slice", "(", index, ","]);
                // Off a running total, unlike the difference of two prefix sums.
                let has = |phrase: &[&str]| source.has(first.line, phrase);
                let is_total =
                    has(&["+", "="]) || source.tokens(first.line).iter().any(|name| has(&[name, "=", name]));
                let is_taken_off = has(&["-", "=", &first.target]) || is_total && has(&["-", &first.target]);
                let is_steady = moves.down.is_empty() && widths.up.is_empty() && widths.down.is_empty();
                let style = if is_slice { Style::Slice } else { Style::Sliding };
                (is_steady && !moves.up.is_empty() && (is_slice || is_taken_off)).then_some((
                    style,
                    vec![index],
                    moves.up,
                ))
            }
            _ => None,
        }
    }

    /// The lines that take in the item at the front. A test of it only looks ahead.
    fn taking_lines(&self) -> Vec<usize> {
        let source = self.facts.source;
        let (front, target) = (&self.ends[1].sum, &*self.ends[1].target);
        let is_read = |each: &&&Indexing| {
            each.sum == *front
                && !source.has(each.line, &["<", target, "."])
                && !source.has(each.line, &["range", "("])
        };
        let lines = self.all.iter().filter(is_read).map(|each| each.line);
        let is_test = |line: &usize| ["if", "elif", "while"].iter().any(|word| source.has(*line, &[word]));
        let (tests, others): (Vec<usize>, Vec<usize>) = lines.partition(is_test);
        if others.is_empty() { tests } else { others }
    }

    /// The lines that take off the item at the back, and leave it to a later line to step past it.
    fn dropping_lines(&self) -> Vec<usize> {
        let (source, back) = (self.facts.source, &self.ends[0].sum);
        let drops = |line: &usize| {
            [&["-", "="][..], &["remove"], &["delete"], &["erase"]]
                .iter()
                .any(|words| source.has(*line, words))
        };
        let lines = self.all.iter().filter(|each| each.sum == *back).map(|each| each.line);
        lines.filter(|&line| drops(&line) && !source.assigns(line, &back[0])).collect()
    }

    fn window(&self) -> Option<Window> {
        let (facts, history) = (self.facts, self.facts.history);
        let (style, names, lines) = self.style()?;
        let mut around = facts.loops_around(*lines.first()?);
        let turn = around.rfind(|block| lines.iter().all(|line| block.contains(line)))?;
        let taking = self.taking_lines();
        let dropping = if style == Style::Sliding { vec![self.ends[0].line] } else { self.dropping_lines() };
        let (mut states, mut has_taken, mut last_call) = (Vec::<(usize, State)>::new(), false, 0);
        for (at, step) in
            history.steps.iter().enumerate().filter(|(at, _)| facts.function_at(*at) == self.function)
        {
            let end = |side: usize| evaluate(history, step.call, &self.ends[side].sum, at)?.number();
            let list = history.look_up(step.call, &self.ends[0].target, at);
            let (Some(low), Some(high), Some(list)) = (end(0), end(1), list) else { continue };
            // Before the loop, one of the two may still hold what an earlier loop left in it.
            let is_inside = turn.contains(&step.line);
            if !is_inside && (low > high || last_call == step.call) {
                continue;
            }
            let is_fit = match list.object().map(|number| history.object(number)) {
                // Where one index writes what the other reads, nothing lies between them.
                Some(object) => {
                    object.kind == Kind::List
                        && (style == Style::Closing || !is_inside || object.before_change(at).is_none())
                }
                None => matches!(list, Value::Text(_)),
            };
            (is_fit && low.saturating_sub(1 + i64::from(style == Style::Closing)) <= high).then_some(())?;
            let last = states
                .last()
                .map(|(_, last)| last)
                .filter(|last| last.list == list && last_call == step.call);
            has_taken = last.is_some_and(|last| last.ends[1] == high) && has_taken
                || taking.contains(&step.line)
                    && (style == Style::Sliding
                        || !facts.source.has(step.line, &[names[names.len() - 1], "+", "+"]));
            let has_dropped = dropping.contains(&step.line)
                || last.is_some_and(|last| last.ends[0] == low && last.items.start > low);
            let items = match style {
                Style::Chasing | Style::Sliding => {
                    low.saturating_add(has_dropped.into())..high.saturating_add(has_taken.into())
                }
                Style::Closing => low..high.saturating_add(1),
                Style::Slice => low..high,
            };
            let before = match last {
                Some(last) if step.line != *turn.start() => last.before.clone(),
                Some(last) if style != Style::Closing || last.items.end >= items.end => last.items.clone(),
                _ => items.clone(),
            };
            let state = State { list, ends: [low, high], items, before };
            if last != Some(&state) {
                states.push((at, state));
            }
            last_call = if is_inside { step.call } else { last_call };
        }
        // The last window of a finished scan is not the answer.
        let end = &history.steps[history.last()];
        if style != Style::Closing && matches!(end.action, Action::Returned(_)) && !turn.contains(&end.line) {
            let over = states.last().map(|(_, last)| State { items: 0..0, before: 0..0, ..last.clone() });
            states.extend(over.map(|over| (history.last(), over)));
        }
        Some(Window {
            function: self.function,
            names: names.iter().map(|&name| (self.function, name.into())).collect(),
            labels: self.ends.map(|end| end.sum.concat()),
            style,
            states: Timeline(states),
        })
    }
}
